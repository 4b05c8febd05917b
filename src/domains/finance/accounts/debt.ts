import type { Row } from '#platform/server';
import { sumOf } from '#platform/shared';

export interface Debt {
  /** Newest first. `dueFen` is what is unpaid and not in dispute. */
  bills: (Row<'bill'> & { unpaidFen: number; dueFen: number })[];
  dueFen: number;
  disputedFen: number;
  /** Due, and on no bill: a debt from the old books. */
  olderFen: number;
}

/** Payments settle the oldest bill first and skip disputed lines, so the debt lies on those and then on the newest. */
export function debtOf(
  { bills, disputes }: { bills: Row<'bill'>[]; disputes: Row<'dispute'>[] },
  balanceFen: number,
): Debt {
  const fenIn = (state: string, billId?: string): number =>
    sumOf(disputes, (dispute) =>
      dispute.state === state && (!billId || dispute.billId === billId) ? dispute.amountFen : 0,
    );
  const owedFen = Math.max(0, -balanceFen);
  const disputedFen = Math.min(owedFen, fenIn('open'));
  let [due, disputed] = [owedFen - disputedFen, disputedFen];
  const newestFirst = bills.toSorted((a, b) => b.month.localeCompare(a.month) || b.billNo - a.billNo);
  const spread = newestFirst.map((bill) => {
    const held = Math.min(disputed, fenIn('open', bill.id));
    const dueFen = Math.min(due, Math.max(0, bill.totalFen - held - fenIn('waived', bill.id)));
    due -= dueFen;
    disputed -= held;
    return { ...bill, dueFen, unpaidFen: dueFen + held };
  });
  return { bills: spread, dueFen: owedFen - disputedFen, disputedFen, olderFen: due };
}
