import type { Work } from '#platform/server';
import { balancesOf } from './balances';
import type { Balances } from './balances';

export function depositApplied({ balanceFen, depositFen }: Balances): number {
  return Math.min(depositFen, Math.max(0, -balanceFen));
}

/** Pays what is owed out of a deposit that no stay holds any more. The caller holds the elder's lock. */
export async function applyDeposit(work: Work, eldersUniqueNo: string, note = '押金抵扣欠费'): Promise<void> {
  const applied = depositApplied(await balancesOf(work, eldersUniqueNo));
  if (applied === 0) return;
  await work.insert('accountEntry', {
    eldersUniqueNo,
    kind: 'depositApplied',
    entryDate: work.today,
    note,
    balanceFen: applied,
    depositFen: -applied,
  });
}
