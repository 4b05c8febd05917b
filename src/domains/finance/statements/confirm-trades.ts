import { getElder, lockElders } from '#domains/residents/server';
import { attempt, readSettings } from '#platform/server';
import type { Row, Work } from '#platform/server';
import { addDays, endOfDay, formatYuan, Refusal, splitCsv, startOfDay, sumOf } from '#platform/shared';
import type { InputOf } from '#platform/shared';
import { returnMoney } from '../payments/contract';
import { payBack } from '../payments/pay-back';
import { takePayment } from '../payments/take-payment';
import { approveMoney, cashRules } from '../requests/contract';
import { TRADE_STATES } from './contract';
import type { confirmTrade } from './contract';

const DUPLICATE_DAYS = 7;
const FROM_STATEMENT = '对账入账';

/** The cashier may have written a receipt when the family showed the transfer. */
async function refuseLookalike(
  work: Work,
  { channel, tradeDate }: Row<'trade'>,
  eldersUniqueNo: string,
  amountFen: number,
): Promise<void> {
  const receipts = await work.db
    .selectFrom('receipt as r')
    .leftJoin('receipt as reversal', 'reversal.reversesId', 'r.id')
    .select(['r.receiptNo', 'r.remark'])
    .where((eb) => eb.and({ 'r.eldersUniqueNo': eldersUniqueNo, 'r.amountFen': amountFen, 'r.method': channel }))
    .where((eb) =>
      eb.between('r.createTime', startOfDay(addDays(tradeDate, -1)), endOfDay(addDays(tradeDate, DUPLICATE_DAYS))),
    )
    .where('r.kind', '<>', 'reversal')
    .where('reversal.id', 'is', null)
    .execute();
  const twin = receipts.find(({ remark }) => !remark?.startsWith(FROM_STATEMENT));
  if (!twin) return;
  const { eldersName } = await getElder(work, eldersUniqueNo);
  throw new Refusal(
    `${eldersName}已有一张同渠道、同金额的手工收据（${twin.receiptNo} 号）。是同一笔请点“不入账”`,
    'notDuplicate',
  );
}

async function lockUntaken(work: Work, id: string): Promise<Row<'trade'>> {
  await work.lock('trade', id);
  const trade = await work.get('trade', id);
  if (trade.state === 'taken') throw new Refusal(`这笔 ${formatYuan(trade.amountFen)} 元的交易已经入账`);
  return trade;
}

export async function takeTrade(
  work: Work,
  { id, parts, kind, notDuplicate }: Omit<InputOf<typeof confirmTrade>, 'requestId'>,
): Promise<null> {
  const trade = await lockUntaken(work, id);
  if (trade.state === 'ignored') throw new Refusal(`这笔交易已标为“${TRADE_STATES.ignored}”，请先恢复`);
  const partsFen = sumOf(parts, (part) => part.amountFen);
  const isRefund = trade.amountFen < 0;
  if (partsFen !== Math.abs(trade.amountFen))
    throw new Refusal(
      `各位长者合计 ${formatYuan(partsFen)} 元，与交易的 ${formatYuan(Math.abs(trade.amountFen))} 元不符`,
    );
  if (isRefund && !work.can((await readSettings(work, cashRules)).refundsNeedApproval ? approveMoney : returnMoney))
    throw new Refusal('这是一笔退款，请有权审批退款的人确认');
  await lockElders(
    work,
    parts.map((part) => part.eldersUniqueNo),
  );
  const facts = {
    method: trade.channel,
    payer: trade.party?.slice(0, 30) ?? null,
    remark: `${FROM_STATEMENT} ${trade.tradeDate} ${trade.tradeNo}`.slice(0, 200),
  };
  for (const part of parts) {
    if (!notDuplicate)
      await refuseLookalike(work, trade, part.eldersUniqueNo, isRefund ? -part.amountFen : part.amountFen);
    await (isRefund ? payBack(work, { ...part, ...facts }) : takePayment(work, { ...part, ...facts, kind }));
  }
  const eldersUniqueNo = parts[0]?.eldersUniqueNo;
  const matchedBy =
    parts.length > 1
      ? `分给 ${parts.length} 位长者`
      : eldersUniqueNo === trade.eldersUniqueNo
        ? trade.matchedBy
        : '手工指定';
  await work.update('trade', id, { state: 'taken', eldersUniqueNo, matchedBy });
  return null;
}

/** Takes what it can, and says why it left the rest. */
export async function takeMatched(work: Work, { ids }: { ids: string }): Promise<{ takenCount: number }> {
  const trades = await work.db
    .selectFrom('trade')
    .selectAll()
    .where('id', 'in', ['', ...splitCsv(ids)])
    .where('state', '=', 'waiting')
    .orderBy('amountFen', 'desc')
    .execute();
  const notes = [];
  let takenCount = 0;
  for (const { id, eldersUniqueNo, amountFen } of trades) {
    if (!eldersUniqueNo) continue;
    const outcome = await attempt(work, (own) =>
      takeTrade(own, {
        id,
        parts: [{ eldersUniqueNo, amountFen: Math.abs(amountFen) }],
        kind: 'payment',
        notDuplicate: 0,
      }),
    );
    notes.push(...(outcome.refusal ? [outcome.refusal.message] : outcome.warnings));
    if (!outcome.refusal) takenCount++;
  }
  if (takenCount < trades.length) notes.unshift(`还有 ${trades.length - takenCount} 笔要逐笔确认`);
  if (notes.length > 0) work.warn([...new Set(notes)].join('；'));
  return { takenCount };
}

export async function markIgnored(work: Work, { id, ignored }: { id: string; ignored: number }): Promise<null> {
  await lockUntaken(work, id);
  await work.update('trade', id, { state: ignored ? 'ignored' : 'waiting' });
  return null;
}
