import { Tabs } from 'antd';
import type { TabsProps } from 'antd';
import type { ReactNode } from 'react';

/** Tabs with controls beside them. `tabBarExtraContent` would present those to a screen reader as part of the tab list. */
export function ToolTabs({ tools, ...props }: TabsProps & { tools: ReactNode }): ReactNode {
  return (
    <Tabs
      {...props}
      renderTabBar={(bar, TabBar) => (
        <div className="tool-tabs">
          <TabBar {...bar} />
          {tools}
        </div>
      )}
    />
  );
}
