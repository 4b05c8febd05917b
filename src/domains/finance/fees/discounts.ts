import { monthOf, sumOf } from '#platform/shared';
import type { Book } from '../billing/books';

/** What has been taken off one item in one month: discounts, and disputed lines that were waived. */
export function discountsOn({ charges, disputes, lines }: Book, month: string, item: string): number {
  const discounts = charges.filter((charge) => charge.item === item && monthOf(charge.chargeDate) === month);
  const waived = disputes.filter(({ state, billLineId }) => {
    const line = lines.find(({ id }) => id === billLineId);
    return (
      state === 'waived' &&
      line?.forMonth === month &&
      Object.keys(JSON.parse(line.parts ?? '{}') as object).join() === item
    );
  });
  return sumOf(waived, (dispute) => dispute.amountFen) - sumOf(discounts, (charge) => charge.amountFen);
}
