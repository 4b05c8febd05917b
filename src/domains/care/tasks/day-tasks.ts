import { leaveAt, residentsOn } from '#domains/residents/server';
import type { StayTimeline } from '#domains/residents/server';
import { readSettings } from '#platform/server';
import type { Row, Work } from '#platform/server';
import { addMinutes, endOfDay, startOfDay } from '#platform/shared';
import type { ResultOf } from '#platform/shared';
import { plansByStay } from '../plans/plan-versions';
import { careRules } from './contract';
import type { Task, tasksOfDay } from './contract';
import { dueSlots, slotKey } from './slots';
import type { Slot } from './slots';

async function standingRecords(work: Work, day: string, elders?: string[]): Promise<Map<string, Row<'careRecord'>>> {
  const ofDay = work.db
    .selectFrom('careRecord')
    .selectAll()
    .where((eb) => eb.between('dueAt', startOfDay(day), endOfDay(day)));
  const records = await (elders ? ofDay.where('eldersUniqueNo', 'in', elders) : ofDay).execute();
  return new Map(records.sort((a, b) => a.sequence - b.sequence).map((record) => [slotKey(record), record]));
}

function conflictOf(stay: StayTimeline | undefined, dueAt: string): string {
  if (!stay || (stay.careEndsAt && stay.careEndsAt <= dueAt)) return '长者此时已退住';
  return leaveAt(stay, dueAt) ? '长者此时在请假' : '已不在护理计划内';
}

/** The slots that are due, and every stored outcome, even one that later facts contradict. */
export async function dayTasks(work: Work, day: string, elders?: string[]): Promise<ResultOf<typeof tasksOfDay>> {
  const housed = await residentsOn(work, day, elders);
  const plans = await plansByStay(
    work,
    housed.map(({ stay }) => stay.id),
  );
  const records = await standingRecords(work, day, elders);
  const projects = await work.db.selectFrom('careProject').select(['id', 'name', 'instructions']).execute();
  const overdueBefore = addMinutes(work.now, -(await readSettings(work, careRules)).overdueMinutes);

  function taskOf(slot: Slot, conflict: string | null): Task {
    const { eldersUniqueNo, projectId, dueAt } = slot;
    const stored = records.get(slotKey(slot));
    const record = stored?.outcome ? stored : undefined;
    const project = projects.find(({ id }) => id === projectId);
    return {
      eldersUniqueNo,
      projectId,
      dueAt,
      projectName: project?.name ?? '',
      instructions: project?.instructions ?? null,
      outcome: record?.outcome ?? null,
      reason: record?.reason ?? null,
      recordedBy: record?.createByName ?? null,
      recordedAt: record?.createTime ?? null,
      overdue: !record && dueAt <= overdueBefore,
      conflict,
    };
  }

  const due = housed.flatMap(({ stay }) => dueSlots(stay, plans.get(stay.id) ?? [], day));
  const dueKeys = new Set(due.map(slotKey));
  const stray = [...records].flatMap(([key, record]) => {
    if (!record.outcome || dueKeys.has(key)) return [];
    return taskOf(
      record,
      conflictOf(housed.find(({ stay }) => stay.eldersUniqueNo === record.eldersUniqueNo)?.stay, record.dueAt),
    );
  });
  const tasks = [...due.map((slot) => taskOf(slot, null)), ...stray].sort((a, b) => a.dueAt.localeCompare(b.dueAt));
  // Someone who left and came back on this day has two stays, and belongs at the newer bed.
  const current = housed.filter(
    ({ stay }) => !housed.some((other) => other.stay.eldersUniqueNo === stay.eldersUniqueNo && other.stay.id > stay.id),
  );
  return { date: day, now: work.now, residents: current.map(({ resident }) => resident), tasks };
}
