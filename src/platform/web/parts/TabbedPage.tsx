import { Tabs } from 'antd';
import type { ReactNode } from 'react';

export function TabbedPage({ tabs }: { tabs: Record<string, ReactNode> }): ReactNode {
  return (
    <section className="panel">
      <Tabs
        destroyOnHidden
        style={{ marginTop: -8 }}
        items={Object.entries(tabs).map(([label, children]) => ({ key: label, label, children }))}
      />
    </section>
  );
}
