import { Tabs } from 'antd';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';

/** A link may name the tab to open, as `?tab=余额`. */
export function TabbedPage({ tabs }: { tabs: Record<string, ReactNode> }): ReactNode {
  const [search] = useSearchParams();
  return (
    <section className="panel">
      <Tabs
        destroyOnHidden
        defaultActiveKey={search.get('tab') ?? undefined}
        items={Object.entries(tabs).map(([label, children]) => ({ key: label, label, children }))}
      />
    </section>
  );
}
