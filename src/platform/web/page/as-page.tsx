import type { ComponentType, ReactNode } from 'react';

/** A list that is also a tab somewhere, as a screen of its own: `import('./LeaveList').then(asPage)`. */
export function asPage({ default: List }: { default: ComponentType }): { default: ComponentType } {
  function Page(): ReactNode {
    return (
      <section className="panel">
        <List />
      </section>
    );
  }
  return { default: Page };
}
