import { lockElder } from '#domains/residents/server';
import type { Row, Work } from '#platform/server';
import { formatYuan, Refusal, sumOf } from '#platform/shared';
import type { InputOf } from '#platform/shared';
import { checkApprover, decidedNow } from '../requests/requests';
import type { Decision } from '../requests/requests';
import { DISPUTE_STATES } from './contract';
import type { addDispute } from './contract';

export async function disputeLine(
  work: Work,
  { billLineId, amountFen, reason }: InputOf<typeof addDispute>,
): Promise<{ id: string }> {
  const { eldersUniqueNo, billId, ...line } = await work.get('billLine', billLineId);
  if (line.amountFen <= 0) throw new Refusal('这一行不是收费，不用登记异议');
  await lockElder(work, eldersUniqueNo);
  const earlier = await work.db
    .selectFrom('dispute')
    .selectAll()
    .where((eb) => eb.and({ eldersUniqueNo, billLineId }))
    .execute();
  if (earlier.some(({ state }) => state === 'open')) throw new Refusal('这一行已经有一条异议在等待处理');
  const leftFen = line.amountFen - sumOf(earlier, (dispute) => (dispute.state === 'waived' ? dispute.amountFen : 0));
  if (leftFen === 0 || (amountFen ?? 0) > leftFen)
    throw new Refusal(`这一行还在收的只有 ${formatYuan(leftFen)} 元`, 'amountFen');
  const { id } = await work.insert('dispute', {
    eldersUniqueNo,
    billId,
    billLineId,
    amountFen: amountFen ?? leftFen,
    reason,
    state: 'open',
  });
  return { id };
}

async function decide(work: Work, { id, decision }: Decision, state: 'upheld' | 'waived'): Promise<Row<'dispute'>> {
  await lockElder(work, (await work.get('dispute', id)).eldersUniqueNo);
  const dispute = await work.get('dispute', id);
  if (dispute.state !== 'open')
    throw new Refusal(`这条异议已由${dispute.decidedByName}处理：${DISPUTE_STATES[dispute.state]}`);
  if (state === 'waived') await checkApprover(work, dispute);
  return work.update('dispute', id, { state, ...decidedNow(work, decision) });
}

export async function upholdLine(work: Work, decision: Decision): Promise<{ id: string }> {
  return { id: (await decide(work, decision, 'upheld')).id };
}

/** Credited at once and not on the next bill, or the family would be chased for it in between. */
export async function waiveLine(work: Work, decision: Decision): Promise<{ id: string }> {
  const { id, eldersUniqueNo, billLineId, amountFen } = await decide(work, decision, 'waived');
  const note = `异议减免：${(await work.get('billLine', billLineId)).explanation}`;
  await work.insert('accountEntry', {
    eldersUniqueNo,
    kind: 'waiver',
    entryDate: work.today,
    note,
    balanceFen: amountFen,
    depositFen: 0,
    sourceId: id,
  });
  return { id };
}
