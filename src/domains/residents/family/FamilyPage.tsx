import type { ReactNode } from 'react';
import FamilyList from './FamilyList';

export default function FamilyPage(): ReactNode {
  return (
    <section className="panel">
      <FamilyList />
    </section>
  );
}
