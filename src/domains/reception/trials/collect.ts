import { takePayment } from '#domains/finance/server';
import type { Receipt } from '#domains/finance/shared';
import { getElder } from '#domains/residents/server';
import type { Work } from '#platform/server';
import { Refusal } from '#platform/shared';
import type { InputOf } from '#platform/shared';
import type { officialIn } from './contract';

type Money = Pick<InputOf<typeof officialIn>, 'depositFen' | 'prepaidFen' | 'method'>;

/** Takes the deposit and the prepayment that are handed over at the desk. */
export async function collect(
  work: Work,
  eldersUniqueNo: string,
  { depositFen, prepaidFen, method }: Money,
  remark: string,
): Promise<Receipt[]> {
  const { contactName: payer } = await getElder(work, eldersUniqueNo);
  const receipts = [];
  for (const [kind, amountFen] of [
    ['deposit', depositFen],
    ['payment', prepaidFen],
  ] as const) {
    if (amountFen === 0) continue;
    if (!method) throw new Refusal('请选择支付方式', 'method');
    receipts.push(await takePayment(work, { eldersUniqueNo, kind, amountFen, method, payer, remark }));
  }
  return receipts;
}
