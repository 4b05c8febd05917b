import { lockElder } from '#domains/residents/server';
import { issueNumber } from '#platform/server';
import type { Row, Work } from '#platform/server';
import { addMonths, formatMonth, later, monthOf, Refusal, sumOf } from '#platform/shared';
import { billNumbers } from '../number-series';
import { applyDeposit } from '../accounts/apply-deposit';
import { loadBook } from './books';
import type { Book } from './books';
import { draftBill, extraLines, isBlankDraft } from './draft-bill';
import type { Draft } from './draft-bill';

const MAX_MONTHS_AHEAD = 12;

/** An issued bill never changes, so a mistyped year must not become one. */
export function checkIssuable(work: Work, month: string, field = 'month'): void {
  if (month > addMonths(monthOf(work.today), MAX_MONTHS_AHEAD))
    throw new Refusal(`最多提前 ${MAX_MONTHS_AHEAD} 个月出账，请核对年份`, field);
}

async function storeBill(
  work: Work,
  { eldersUniqueNo, policy }: Book,
  month: string,
  kind: Row<'bill'>['kind'],
  draft: Draft,
): Promise<Row<'bill'>> {
  const totalFen = sumOf(draft.lines, (line) => line.amountFen);
  const bill = await work.insert('bill', {
    eldersUniqueNo,
    billNo: Number((await issueNumber(work, billNumbers)).text),
    month,
    kind,
    totalFen,
  });
  const link = { eldersUniqueNo, billId: bill.id };
  await work.insertMany(
    'billedMonth',
    draft.stayIds.map((stayId) => ({ ...link, stayId, month, policy: JSON.stringify(policy) })),
  );
  await work.insertMany(
    'billLine',
    draft.lines.map((line) => ({ ...line, ...link })),
  );
  const note = `${formatMonth(month)}${kind === 'supplement' ? '补充' : ''}账单`;
  await work.insert('accountEntry', {
    ...link,
    kind: 'bill',
    entryDate: work.today,
    note,
    balanceFen: 0 - totalFen,
    depositFen: 0,
  });
  return bill;
}

/** Nothing when there is nothing to bill, or it has been billed. `final` also takes later months' extras. */
export async function issueMonth(
  work: Work,
  eldersUniqueNo: string,
  month: string,
  { final = false } = {},
): Promise<Row<'bill'> | undefined> {
  await lockElder(work, eldersUniqueNo);
  const book = await loadBook(work, eldersUniqueNo);
  const draft = draftBill(book, month, { final });
  return isBlankDraft(draft) ? undefined : storeBill(work, book, month, 'monthly', draft);
}

/** Bills the waiting charges and differences now, for an elder who will get no next monthly bill. */
export async function issueExtras(work: Work, eldersUniqueNo: string): Promise<Row<'bill'> | undefined> {
  await lockElder(work, eldersUniqueNo);
  const book = await loadBook(work, eldersUniqueNo);
  const lines = extraLines(book);
  const month = book.bills.map((bill) => bill.month).reduce(later, monthOf(work.today));
  if (lines.length === 0) return undefined;
  const bill = await storeBill(work, book, month, 'supplement', { stayIds: [], lines });
  const lastStay = book.stays.at(-1);
  if (lastStay && book.settledStayIds.includes(lastStay.id)) await applyDeposit(work, eldersUniqueNo);
  return bill;
}
