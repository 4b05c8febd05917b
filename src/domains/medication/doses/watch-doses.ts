import { raiseAlarm } from '#domains/alarms/server';
import { lockElder } from '#domains/residents/server';
import { shiftAt } from '#domains/staff/server';
import { readSettings } from '#platform/server';
import type { Row, Runner, ScheduledTask, Work } from '#platform/server';
import { addMinutes, earlier, formatMoment, groupBy, later } from '#platform/shared';
import type { Span } from '../orders/slots';
import { medicationRules } from '../rules/contract';
import { dosesIn } from './due-doses';
import { lastRecord } from './records';

export const alarmKey = (eldersUniqueNo: string, dueAt: string): string => `dose:${eldersUniqueNo}:${dueAt}`;

/** After a long outage, older doses are closed as missed without an alarm each. */
const ALARM_REACH_MINUTES = 12 * 60;
const STEP_MINUTES = 24 * 60;

/** The moment itself was dealt with last time. As text, it sorts just before itself with a dot. */
const after = (moment: string, to: string): Span => ({ from: `${moment}.`, to });

async function lockCursor(work: Work): Promise<{ cursor: Row<'doseCursor'>; overdueUntil: string }> {
  await work.lock('doseCursor', 'station');
  const overdueUntil = addMinutes(work.now, -(await readSettings(work, medicationRules)).overdueMinutes);
  const cursor =
    (await work.db.selectFrom('doseCursor').selectAll().executeTakeFirst()) ??
    (await work.insert('doseCursor', { alarmedUntil: overdueUntil, closedUntil: overdueUntil }));
  return { cursor, overdueUntil };
}

/** One alarm for all of a resident's doses of one moment. */
async function raiseOverdue(work: Work): Promise<void> {
  const { cursor, overdueUntil } = await lockCursor(work);
  if (overdueUntil <= cursor.alarmedUntil) return;
  const since = later(cursor.alarmedUntil, addMinutes(overdueUntil, -ALARM_REACH_MINUTES));
  const { orders, doses } = await dosesIn(work, after(since, overdueUntil));
  const byId = new Map(orders.map((order) => [order.id, order]));
  const open = groupBy(
    doses.filter((dose) => !dose.outcome),
    (dose) => alarmKey(dose.eldersUniqueNo, dose.dueAt),
  );
  for (const [sourceKey, group] of open) {
    const [first] = group;
    if (!first) continue;
    const late = group.flatMap((dose) => byId.get(dose.orderId) ?? []);
    await raiseAlarm(work, {
      sourceKey,
      kind: 'dose',
      eldersUniqueNo: first.eldersUniqueNo,
      level: late.some((order) => order.highRisk) ? 'urgent' : 'warn',
      title: '给药超时',
      detail: `${formatMoment(first.dueAt)} 的${late.map((order) => order.drug).join('、')} 还没有记录`,
    });
  }
  await work.update('doseCursor', cursor.id, { alarmedUntil: overdueUntil });
}

async function markMissed(work: Work, eldersUniqueNo: string, span: Span): Promise<void> {
  await lockElder(work, eldersUniqueNo);
  const { orders, doses } = await dosesIn(work, span, { elders: [eldersUniqueNo] });
  for (const { orderId, dueAt } of doses.filter((dose) => !dose.outcome)) {
    const order = orders.find(({ id }) => id === orderId);
    const sequence = ((order && (await lastRecord(work, order, dueAt)))?.sequence ?? 0) + 1;
    const missed = { outcome: 'missed', reason: '到班次结束仍无记录', isAutomatic: 1, shortMilli: 0 } as const;
    await work.insert('doseRecord', { ...missed, eldersUniqueNo, orderId, dueAt, sequence, doneAt: work.now });
  }
}

/** What ended shifts left open and is overdue becomes "missed", one resident to a transaction. */
async function closeShifts(runner: Runner): Promise<void> {
  const span = await runner.write(async (work) => {
    const { cursor, overdueUntil } = await lockCursor(work);
    const shiftsEnd = addMinutes((await shiftAt(work, work.now)).startsAt, -1);
    const to = earlier(earlier(shiftsEnd, overdueUntil), addMinutes(cursor.closedUntil, STEP_MINUTES));
    return to > cursor.closedUntil ? after(cursor.closedUntil, to) : undefined;
  });
  if (!span) return;
  const { doses } = await runner.read((work) => dosesIn(work, span));
  for (const eldersUniqueNo of new Set(doses.filter((dose) => !dose.outcome).map((dose) => dose.eldersUniqueNo))) {
    await runner.write((work) => markMissed(work, eldersUniqueNo, span));
    await runner.breathe();
  }
  await runner.write(async (work) => {
    const { cursor } = await lockCursor(work);
    await work.update('doseCursor', cursor.id, { closedUntil: later(cursor.closedUntil, span.to) });
  });
  await closeShifts(runner);
}

export const watchDoses: ScheduledTask = {
  name: 'watch-doses',
  title: '给药超时报警，班次结束时记漏服',
  cron: '0 * * * * *',
  essential: true,
  async run(runner) {
    await runner.write(raiseOverdue);
    await closeShifts(runner);
  },
};
