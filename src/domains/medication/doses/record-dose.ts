import { amendAlarm } from '#domains/alarms/server';
import { checkBackdating, readSettings } from '#platform/server';
import type { Row, Work } from '#platform/server';
import { addMinutes, earlier, formatMoment, Refusal, timeOf } from '#platform/shared';
import type { InputOf } from '#platform/shared';
import { verifyScan } from '../kits/verify-scan';
import { lockOrder } from '../orders/find-orders';
import type { Order } from '../orders/find-orders';
import { clockTimes } from '../orders/slots';
import { superviseDoses } from '../permissions';
import { medicationRules } from '../rules/contract';
import { drawFor, putBack, shortfallOf } from '../supply/draw';
import { DOSE_OUTCOMES } from './contract';
import type { DoseOutcome, giveAsNeeded, recordDose, undoDose } from './contract';
import { obstacleAt, staysByOrder } from './due-doses';
import { asNeededTimes, lastRecord, nextAllowed } from './records';
import { alarmKey } from './watch-doses';
import { requireWitness } from './witness';

/** A night shift records the evening's doses after midnight, which is not backdating. */
const SHIFT_MINUTES = 12 * 60;
const CLOCK_SLACK_MINUTES = 5;

type Input<C extends typeof recordDose | typeof giveAsNeeded | typeof undoDose> = Omit<InputOf<C>, 'requestId'>;

function settleDoneAt(work: Work, doneAt: string | null): string {
  if (doneAt && doneAt > addMinutes(work.now, CLOCK_SLACK_MINUTES)) throw new Refusal('实际时间不能晚于现在', 'doneAt');
  if (doneAt && doneAt < addMinutes(work.now, -SHIFT_MINUTES)) checkBackdating(work, doneAt, 'doneAt');
  return earlier(doneAt ?? work.now, work.now);
}

/**
 * A rule stops a dose that is about to be given. One that was swallowed a while ago, as on a phone without
 * network, is a fact: it is stored with the rule that it broke.
 */
function admit(work: Work, entry: Entry, problem: string | null, who: string): Entry {
  if (!problem) return entry;
  if (entry.outcome !== 'done' || entry.doneAt > addMinutes(work.now, -CLOCK_SLACK_MINUTES))
    throw new Refusal(`${who}：${problem}`);
  work.warn(`${who}已记为给过，但${problem}。请告诉医生`);
  return { ...entry, reason: [entry.reason, `有冲突：${problem}`].filter(Boolean).join('；') };
}

interface Entry {
  dueAt: string;
  doneAt: string;
  outcome: DoseOutcome;
  reason: string | null;
  scanned: string | null;
}

async function append(work: Work, order: Order, entry: Entry, last: Row<'doseRecord'> | undefined): Promise<void> {
  const isGiven = entry.outcome === 'done';
  const shortMilli = isGiven ? await shortfallOf(work, order, order.doseMilli) : 0;
  const { id } = await work.insert('doseRecord', {
    ...entry,
    orderId: order.id,
    eldersUniqueNo: order.eldersUniqueNo,
    sequence: (last?.sequence ?? 0) + 1,
    witnessName: isGiven ? await requireWitness(work, order, entry.dueAt) : null,
    isAutomatic: 0,
    shortMilli,
  });
  if (!isGiven) return;
  const source = { sourceType: 'doseRecord', sourceId: id, note: `给药 ${formatMoment(entry.dueAt)}` };
  await drawFor(work, order, { quantityMilli: order.doseMilli, shortMilli, at: entry.doneAt }, source);
}

export async function recordOutcome(work: Work, input: Input<typeof recordDose>): Promise<void> {
  const { orderId, dueAt, outcome, reason, scanned } = input;
  if (outcome !== 'done' && !reason) throw new Refusal(`记为“${DOSE_OUTCOMES[outcome]}”时请填写原因`, 'reason');
  const doneAt = settleDoneAt(work, input.doneAt);
  const { order, elder } = await lockOrder(work, orderId);
  const who = `${elder.eldersName} ${timeOf(dueAt)} 的${order.drug} `;
  const kitProblem = scanned && (await verifyScan(work, elder, scanned, dueAt));
  if (!order.checkedAt) throw new Refusal(`${who}还没有经护士核对`);
  if (clockTimes(order, { from: dueAt, to: dueAt }).length === 0)
    throw new Refusal(`${who}不在医嘱里，请刷新`, 'dueAt');

  const last = await lastRecord(work, order, dueAt);
  if (last?.outcome && !last.isAutomatic) {
    const twice = last.outcome === 'done' && outcome === 'done' && last.createBy !== work.actor.username;
    throw new Refusal(
      `${who}已由${last.createByName}在 ${timeOf(last.doneAt)} 记为“${DOSE_OUTCOMES[last.outcome]}”。${twice ? '不要再给；如果已经重复给药，请立即告诉医生' : '要更改请先撤销'}`,
    );
  }
  const { earlyMinutes, overdueMinutes } = await readSettings(work, medicationRules);
  const opensAt = addMinutes(dueAt, outcome === 'done' ? -earlyMinutes : outcome === 'missed' ? 0 : -SHIFT_MINUTES);
  if (doneAt < opensAt) throw new Refusal(`${who}还没到时间，最早 ${formatMoment(opensAt)}`, 'doneAt');

  const stay = (await staysByOrder(work, [order]))(order);
  // A course that ran out by itself may still have its last dose a little late. A stopped one may not.
  const whenGiven =
    outcome === 'done' ? obstacleAt(order.stopReason ? order : { ...order, endsAt: null }, stay, doneAt) : null;
  const entry = { dueAt, doneAt, outcome, reason, scanned };
  await append(work, order, admit(work, entry, obstacleAt(order, stay, dueAt) ?? whenGiven ?? kitProblem, who), last);
  if (work.now >= addMinutes(dueAt, overdueMinutes))
    await amendAlarm(work, alarmKey(order.eldersUniqueNo, dueAt), `${order.drug} 已记为${DOSE_OUTCOMES[outcome]}`);
}

export async function recordAsNeeded(work: Work, input: Input<typeof giveAsNeeded>): Promise<void> {
  const { orderId, reason, scanned } = input;
  const doneAt = settleDoneAt(work, input.doneAt);
  const { order, elder } = await lockOrder(work, orderId);
  const who = `${elder.eldersName}的${order.drug} `;
  if (order.frequency !== 'prn') throw new Refusal(`${who}不是必要时用药`);
  if (!order.checkedAt) throw new Refusal(`${who}还没有经护士核对`);
  if (doneAt < order.startsAt) throw new Refusal(`${who}从 ${formatMoment(order.startsAt)} 才开始`, 'doneAt');
  const kitProblem = scanned && (await verifyScan(work, elder, scanned, doneAt));
  const last = await lastRecord(work, order, doneAt);
  if (last?.outcome) throw new Refusal(`${who}已由${last.createByName}在 ${timeOf(doneAt)} 给过`);

  // A late entry may fall between two others, so it must also leave room for those after it.
  const times = [...(await asNeededTimes(work, [order], doneAt))(order), doneAt].sort();
  const tooSoon = times.some(
    (time, index) => time >= doneAt && time < (nextAllowed(order, times.slice(0, index)) ?? time),
  );
  const allowed = nextAllowed(order, times.toSpliced(times.indexOf(doneAt), 1));
  const limit = `超出了医嘱的限制（间隔至少 ${order.minGapHours} 小时，24 小时最多 ${order.dailyMax} 次），下次最早 ${formatMoment(allowed ?? doneAt)}`;
  const problem =
    obstacleAt(order, (await staysByOrder(work, [order]))(order), doneAt) ?? (tooSoon ? limit : kitProblem);
  await append(
    work,
    order,
    admit(work, { dueAt: doneAt, doneAt, outcome: 'done', reason, scanned }, problem, who),
    last,
  );
}

export async function undoOutcome(work: Work, { orderId, dueAt, reason }: Input<typeof undoDose>): Promise<void> {
  const { order } = await lockOrder(work, orderId);
  const last = await lastRecord(work, order, dueAt);
  if (!last?.outcome) throw new Refusal('这一次还没有记录，不用撤销');
  if (last.isAutomatic) throw new Refusal('这是系统记的漏服，直接补记实际结果即可');
  if (last.createBy !== work.actor.username && !work.can(superviseDoses))
    throw new Refusal(`这是${last.createByName}的记录，只有本人或护士长可以撤销`);
  const { eldersUniqueNo } = order;
  await work.insert('doseRecord', {
    orderId,
    eldersUniqueNo,
    dueAt,
    reason,
    sequence: last.sequence + 1,
    doneAt: work.now,
    isAutomatic: 0,
    shortMilli: 0,
  });
  await putBack(work, { sourceType: 'doseRecord', sourceId: last.id }, `撤销给药：${reason}`);
}
