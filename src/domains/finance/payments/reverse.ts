import { lockElder } from '#domains/residents/server';
import type { Work } from '#platform/server';
import { formatYuan, Refusal } from '#platform/shared';
import type { InputOf } from '#platform/shared';
import { balancesOf } from '../accounts/balances';
import type { Receipt, reverseReceipt } from './contract';
import { viewReceipt, writeReceipt } from './receipts';

/** The wrong receipt stays, and an opposite one with its own number cancels it. */
export async function reverse(work: Work, { id, reason }: InputOf<typeof reverseReceipt>): Promise<Receipt> {
  const { eldersUniqueNo } = await work.get('receipt', id);
  await lockElder(work, eldersUniqueNo);
  const { receiptNo, kind, method, payer, reversedByNo } = await viewReceipt(work, id);
  if (kind === 'reversal') throw new Refusal('冲销收据不能再冲销，需要的话请重新收款');
  if (reversedByNo) throw new Refusal(`收据 ${receiptNo} 已被收据 ${reversedByNo} 冲销`);

  const entry = await work.db
    .selectFrom('accountEntry')
    .selectAll()
    .where('receiptId', '=', id)
    .executeTakeFirstOrThrow();
  const { depositFen } = await balancesOf(work, eldersUniqueNo);
  if (entry.depositFen > depositFen)
    throw new Refusal(`这笔押金已经抵扣或退还，现有押金只有 ${formatYuan(depositFen)} 元，不能冲销`);
  const facts = { eldersUniqueNo, method, payer, remark: `冲销收据 ${receiptNo}：${reason}`, reversesId: id };
  return writeReceipt(
    work,
    { ...facts, kind: 'reversal' },
    { balanceFen: 0 - entry.balanceFen, depositFen: 0 - entry.depositFen },
  );
}
