import type { ReactNode } from 'react';
import ContractList from './ContractList';

export default function ContractsPage(): ReactNode {
  return (
    <section className="panel">
      <ContractList />
    </section>
  );
}
