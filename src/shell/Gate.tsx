import type { ReactNode } from 'react';
import './gate.css';

/** The frame of the pages that come before the console. */
export function Gate({ subtitle, children }: { subtitle: string; children: ReactNode }): ReactNode {
  return (
    <main className="gate">
      <div>
        <h1>
          <span className="logo-mark" aria-hidden>
            颐
          </span>
          颐养
        </h1>
        <p className="quiet">{subtitle}</p>
        {children}
      </div>
    </main>
  );
}
