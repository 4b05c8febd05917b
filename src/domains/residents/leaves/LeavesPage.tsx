import type { ReactNode } from 'react';
import LeaveList from './LeaveList';

export default function LeavesPage(): ReactNode {
  return (
    <section className="panel">
      <LeaveList />
    </section>
  );
}
