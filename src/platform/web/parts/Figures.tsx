import type { ReactNode } from 'react';

/** A strip of labelled numbers above a list or in a dialog. */
export function Figures({ items }: { items: Record<string, ReactNode> }): ReactNode {
  return (
    <dl className="figures">
      {Object.entries(items).map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
