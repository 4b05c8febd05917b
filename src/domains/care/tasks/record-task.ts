import { postCharge, reverseCharge } from '#domains/finance/server';
import { leaveAt, loadTimelines, lockElder } from '#domains/residents/server';
import { shiftAt } from '#domains/staff/server';
import { checkBackdating } from '#platform/server';
import type { Row, Work } from '#platform/server';
import { addMinutes, dayOf, Refusal, refusingAt, startOfDay, timeOf } from '#platform/shared';
import type { InputOf } from '#platform/shared';
import { editPlans } from '../plans/contract';
import { plansByStay } from '../plans/plan-versions';
import { closedUntil, recordMissed } from './close-shifts';
import { OUTCOMES, slotKey } from './contract';
import type { Outcome, recordTasks, Slot, undoTask } from './contract';
import { doneAtOf } from './done-at';
import { dueSlots } from './slots';

/** A night shift records the evening's tasks after midnight, which is not backdating. */
const SHIFT_MINUTES = 13 * 60;
/** And a task just after midnight may be done just before it. */
const EARLY_MINUTES = 60;

interface Entry {
  outcome: Outcome | null;
  reason: string | null;
  doneAt: string;
}

/** The caller holds the elder's lock. */
function lastRecord(
  work: Work,
  { eldersUniqueNo, projectId, dueAt }: Slot,
  doneAt: string,
): Promise<Row<'careRecord'> | undefined> {
  if (dueAt < addMinutes(doneAt, -SHIFT_MINUTES)) checkBackdating(work, dueAt, 'dueAt');
  const records = work.db
    .selectFrom('careRecord')
    .selectAll()
    .where((eb) => eb.and({ eldersUniqueNo, projectId, dueAt }));
  return records.orderBy('sequence', 'desc').executeTakeFirst();
}

async function checkDue(work: Work, name: string, slot: Slot, doneAt: string): Promise<void> {
  const day = dayOf(slot.dueAt);
  if (day > dayOf(addMinutes(doneAt, EARLY_MINUTES))) throw new Refusal('还没到那一天，不能提前记录');
  const stays = await loadTimelines(work, { elders: [slot.eldersUniqueNo], day });
  const plans = await plansByStay(
    work,
    stays.map((stay) => stay.id),
    startOfDay(day),
  );
  const due = stays.flatMap((stay) => dueSlots(stay, plans.get(stay.id) ?? [], day));
  if (due.some((candidate) => slotKey(candidate) === slotKey(slot))) return;
  const why = stays.some((stay) => leaveAt(stay, slot.dueAt)) ? '在请假' : '没有这项任务（计划已改或已退住）';
  throw new Refusal(`${name} ${timeOf(slot.dueAt)} ${why}，请刷新任务列表`);
}

/** A chargeable extra reaches the bill when it is done, and leaves it when the record is superseded. */
async function append(work: Work, slot: Slot, last: Row<'careRecord'> | undefined, entry: Entry): Promise<void> {
  const { eldersUniqueNo, projectId, dueAt } = slot;
  const { id } = await work.insert('careRecord', {
    eldersUniqueNo,
    projectId,
    dueAt,
    sequence: (last?.sequence ?? 0) + 1,
    automatic: 0,
    shiftName: (await shiftAt(work, dueAt)).name,
    ...entry,
  });
  if (last?.outcome === 'done')
    await reverseCharge(work, { sourceType: 'careRecord', sourceId: last.id }, entry.reason ?? '记录已更正');
  if (entry.outcome !== 'done') return;
  const { name: title, chargeFen: amountFen } = await work.get('careProject', projectId);
  if (amountFen > 0)
    await postCharge(work, {
      sourceType: 'careRecord',
      sourceId: id,
      eldersUniqueNo,
      title,
      chargeDate: dayOf(dueAt),
      amountFen,
    });
}

async function recordOne(work: Work, name: string, slot: Slot, entry: Entry): Promise<void> {
  const last = await lastRecord(work, slot, entry.doneAt);
  if (last?.outcome && !last.automatic) {
    const mine = last.createBy === work.actor.username;
    const earlier = `${name}的这项任务，${last.createByName}已在 ${timeOf(last.doneAt ?? last.createTime)} 记为“${OUTCOMES[last.outcome]}”`;
    if (last.outcome !== entry.outcome) throw new Refusal(`${earlier}。要更改请先撤销`);
    if (!mine) work.warn(earlier);
    // Its author may still give a better reason.
    if (mine && entry.outcome !== 'done' && entry.reason !== last.reason)
      await append(work, slot, last, { ...entry, doneAt: last.doneAt ?? entry.doneAt });
    return;
  }
  await checkDue(work, name, slot, entry.doneAt);
  await append(work, slot, last, entry);
}

export async function recordOutcomes(
  work: Work,
  { tasks, outcome, reason, doneAt }: Omit<InputOf<typeof recordTasks>, 'requestId'>,
): Promise<void> {
  if (outcome !== 'done' && !reason) throw new Refusal(`记为“${OUTCOMES[outcome]}”时请填写原因`, 'reason');
  const entry = { outcome, reason, doneAt: doneAtOf(work, doneAt) };
  const names = new Map<string, string>();
  // In one order, so that two carers with overlapping batches cannot deadlock.
  for (const eldersUniqueNo of new Set(tasks.map((slot) => slot.eldersUniqueNo).sort()))
    names.set(eldersUniqueNo, (await lockElder(work, eldersUniqueNo)).eldersName);
  for (const [index, slot] of tasks.entries())
    await refusingAt(`tasks.${index}`, () => recordOne(work, names.get(slot.eldersUniqueNo) ?? '', slot, entry));
}

export async function undoRecord(work: Work, input: InputOf<typeof undoTask>): Promise<void> {
  await lockElder(work, input.eldersUniqueNo);
  const last = await lastRecord(work, input, work.now);
  if (!last?.outcome || last.automatic) throw new Refusal('这项任务还没有记录，不用撤销');
  if (last.createBy !== work.actor.username && (input.ownOnly || !work.can(editPlans)))
    throw new Refusal(`这是${last.createByName}的记录，${input.ownOnly ? '没有撤销' : '只有本人或护士可以撤销'}`);
  await append(work, input, last, { outcome: null, reason: input.reason, doneAt: work.now });
  // The shift is closed and will not be visited again.
  if (input.dueAt < ((await closedUntil(work)) ?? ''))
    await recordMissed(work, [{ ...input, sequence: last.sequence + 2 }]);
}
