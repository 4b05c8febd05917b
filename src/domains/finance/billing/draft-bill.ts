import type { StayTimeline } from '#domains/residents/server';
import type { Row } from '#platform/server';
import { FOREVER, formatMonth, formatMonthDay, formatYuan, monthOf, sumOf } from '#platform/shared';
import { policyFor } from './books';
import type { Book } from './books';
import { chargeMonth, ITEMS } from './charge-month';
import type { Item } from './charge-month';
import { billedRange } from './charged-days';
import type { BillLine } from './contract';

export type DraftLine = BillLine & Partial<Pick<Row<'billLine'>, 'stayId' | 'forMonth' | 'parts' | 'chargeId'>>;
type Parts = Partial<Record<Item, number>>;

export interface Draft {
  /** The stays whose month this bill would cover. */
  stayIds: string[];
  lines: DraftLine[];
}

export const isBlankDraft = ({ stayIds, lines }: Draft): boolean => stayIds.length === 0 && lines.length === 0;

/** A settlement has issued all of its stay's months, whatever the rules say later. */
export function unbilledStays({ stays, billedMonths, settledStayIds, policy }: Book, month: string): StayTimeline[] {
  return stays.filter((stay) => {
    const { first, last } = billedRange(stay, policy);
    return (
      !settledStayIds.includes(stay.id) &&
      first <= month &&
      month <= last &&
      !billedMonths.some((billed) => billed.stayId === stay.id && billed.month === month)
    );
  });
}

/** What an issued month should cost now, less all that has been billed for it, under the rules it was issued with. */
function adjustment(book: Book, issued: Row<'billedMonth'>): DraftLine[] {
  const { stayId, month, billId } = issued;
  const stay = book.stays.find(({ id }) => id === stayId);
  const due = stay ? chargeMonth(stay, month, policyFor(issued), book.today) : [];
  const billed = book.lines.filter((line) => line.stayId === stayId && line.forMonth === month);
  const dueFen = sumOf(due, (line) => line.amountFen);
  const billedFen = sumOf(billed, (line) => line.amountFen);
  if (dueFen === billedFen) return [];

  const differences = (Object.keys(ITEMS) as Item[]).flatMap((item) => {
    const billedPart = sumOf(billed, (line) => (JSON.parse(line.parts ?? '{}') as Parts)[item] ?? 0);
    const fen = sumOf(due, (line) => (line.item === item ? line.amountFen : 0)) - billedPart;
    return fen === 0 ? [] : [[item, fen] as const];
  });
  const detail = differences.map(([item, fen]) => `${ITEMS[item]} ${fen > 0 ? '+' : ''}${formatYuan(fen)}`).join('，');
  const cause = due.find((line) => !billed.some(({ explanation }) => explanation === line.explanation));
  return [
    {
      kind: 'adjustment',
      amountFen: dueFen - billedFen,
      explanation: `${formatMonth(month)}差额：应收 ${formatYuan(dueFen)}，已出账 ${formatYuan(billedFen)}（${detail}）`,
      sourceType: cause?.sourceType ?? 'bill',
      sourceId: cause?.sourceId ?? billId,
      author: cause?.author ?? '系统',
      stayId,
      forMonth: month,
      parts: JSON.stringify(Object.fromEntries(differences)),
    },
  ];
}

/** Adjustments of the months before `month`, and charges that no other month's bill is waiting for. */
export function extraLines(book: Book, month = FOREVER): DraftLine[] {
  const adjustments = book.billedMonths
    .filter((billed) => billed.month < month)
    .flatMap((billed) => adjustment(book, billed));
  const billed = new Set(book.lines.map((line) => line.chargeId));
  const waiting = book.charges.filter(({ id, chargeDate }) => {
    const own = monthOf(chargeDate);
    return (
      !billed.has(id) && (own === month || month === FOREVER || (own < month && unbilledStays(book, own).length === 0))
    );
  });
  // A charge reversed before any bill carried it need not trouble the family at all.
  const standing = waiting.filter(
    (charge) => !waiting.some((other) => other.reversesId === charge.id || charge.reversesId === other.id),
  );
  const charges = standing.map(
    ({ id, title, chargeDate, amountFen, sourceType, sourceId, createByName }): DraftLine => {
      const explanation = `${title}（${formatMonthDay(chargeDate)}）`;
      return { kind: 'charge', amountFen, explanation, sourceType, sourceId, author: createByName, chargeId: id };
    },
  );
  return [...charges, ...adjustments];
}

/** What issuing this month would add. Nothing once it is issued: later differences wait for the next bill. */
export function draftBill(book: Book, month: string, { final = false } = {}): Draft {
  const stays = unbilledStays(book, month);
  const alreadyIssued = book.bills.some((bill) => bill.month === month);
  const billedElsewhere = book.stays.some((stay) => monthOf(stay.checkInDate) <= month && month < stay.billFrom);
  if (stays.length === 0 && (alreadyIssued || billedElsewhere)) return { stayIds: [], lines: [] };

  const fees = stays.flatMap((stay) =>
    chargeMonth(stay, month, book.policy, book.today).map(({ item, ...line }) => ({
      ...line,
      stayId: stay.id,
      forMonth: month,
      parts: JSON.stringify({ [item]: line.amountFen }),
    })),
  );
  return { stayIds: stays.map((stay) => stay.id), lines: [...fees, ...extraLines(book, final ? FOREVER : month)] };
}
