import { homeTodos } from '#domains/foundation/organisation/server';
import type { TodoSource } from '#domains/foundation/organisation/server';
import { residentsOn } from '#domains/home/residents/server';
import { myResidents, sharesOf, shiftAt } from '#domains/home/rostering/server';
import { editRoster, wardFilter } from '#domains/home/rostering/shared';
import { sharedAnswer } from '#platform/server';
import type { FigureSource, Work } from '#platform/server';
import { addMinutes, dayOf } from '#platform/shared';
import { nursingPlansScreen, recordCare } from './plans/contract';
import { planRows } from './plans/plan-rows';
import { recordRows } from './records/record-rows';
import { todaysTasksScreen } from './tasks/contract';
import { tasksIn } from './tasks/day-tasks';

type TaskCounts = Record<'all' | 'waiting' | 'due' | 'overdue', number>;

type Scope = Awaited<ReturnType<typeof myResidents>>;

/** Her teams' residents without those of a colleague's rooms, or nothing if that leaves out nobody. */
async function ownShare(work: Work, { ward, elders }: Scope): Promise<string[] | undefined> {
  if (!elders) return undefined;
  const residents = (await residentsOn(work, ward.shift.day, elders)).map(({ resident }) => resident);
  const shares = await sharesOf(work, ward, residents);
  const own = elders.filter((no) => shares.get(no)?.share !== 'colleague');
  return own.length < elders.length ? own : undefined;
}

/** Of the caller's teams this shift, or of the whole home if she is in none. */
async function countTasks(
  work: Work,
  { ownRooms = false } = {},
): Promise<TaskCounts & { where: string; filter?: Record<string, string> }> {
  const { ward, elders } = await myResidents(work, { orEveryone: true });
  const own = ownRooms ? await ownShare(work, { ward, elders }) : undefined;
  async function count(reading: Work): Promise<TaskCounts> {
    const { tasks } = await tasksIn(reading, ward.shift, own ?? elders);
    const waiting = tasks.filter((task) => !task.outcome);
    return {
      all: tasks.length,
      waiting: waiting.length,
      due: waiting.filter(({ dueAt }) => dueAt <= reading.now).length,
      overdue: tasks.filter((task) => task.overdue).length,
    };
  }
  if (own) return { where: '我的长者', ...(await count(work)) };
  const key = `tasks ${ward.shift.startsAt} ${ward.shown.map(({ value }) => value).join()}`;
  const where = ward.shown.map(({ text }) => text).join('、') || '全院';
  return { where, filter: wardFilter(ward), ...(await sharedAnswer(work, key, count, { mayLag: true })) };
}

export const taskFigure: FigureSource = {
  name: 'tasks',
  screen: todaysTasksScreen,
  async load(work) {
    const { where, filter, all, waiting, overdue } = await countTasks(work);
    return {
      title: '本班待做护理',
      definition: '我负责的长者里（不在班组则为全院），本班还没有记录的护理任务。',
      value: waiting,
      unit: '项',
      note: `${where}共 ${all} 项，超时 ${overdue} 项`,
      filter,
      needsAction: overdue > 0,
    };
  },
};

const toDo: TodoSource = {
  screen: todaysTasksScreen,
  for: recordCare,
  async load(work) {
    const { where, filter, waiting, due, overdue } = await countTasks(work, { ownRooms: true });
    if (due === 0)
      return [
        { title: '护理', count: waiting, unit: '项', note: `${where}本班还有 ${waiting} 项`, urgency: 'ahead', filter },
      ];
    return [
      {
        title: '到时间的护理',
        count: due,
        unit: '项',
        note: overdue > 0 ? `${where}，其中超时 ${overdue} 项` : where,
        urgency: overdue > 0 ? 'now' : 'today',
        verb: '去记录',
        filter,
        late: { title: '超时的护理', count: overdue, note: `${where}本班到了时间，还没有记录`, filter },
      },
    ];
  },
};

/** A task leaves this count when it is recorded late, or when someone says why it was not done. */
const toAccountFor: TodoSource = {
  screen: todaysTasksScreen,
  for: editRoster,
  async load(work) {
    const at = addMinutes((await shiftAt(work, work.now)).startsAt, -1);
    const { ward, elders } = await myResidents(work, { at, orEveryone: true });
    const { name, startsAt, endsAt } = ward.shift;
    async function countMissed(reading: Work): Promise<number> {
      if (elders?.length === 0) return 0;
      const missed = recordRows(reading, { from: dayOf(startsAt), to: dayOf(endsAt) })
        .where('outcome', '=', 'missed')
        .where('automatic', '=', 1)
        .where('dueAt', '>=', startsAt)
        .where('dueAt', '<', endsAt);
      const { count } = await reading.db
        .selectFrom((elders ? missed.where('record.eldersUniqueNo', 'in', elders) : missed).as('listed'))
        .select((eb) => eb.fn.countAll<number>().as('count'))
        .executeTakeFirstOrThrow();
      return count;
    }
    const key = `missed tasks ${startsAt} ${ward.shown.map(({ value }) => value).join()}`;
    const count = await sharedAnswer(work, key, countMissed, { mayLag: true });
    const note = `${ward.shown.map(({ text }) => text).join('、') || '全院'}的${name}，问清后补记或写明原因`;
    return [
      {
        title: '上一班没记的护理',
        count,
        unit: '项',
        note,
        urgency: 'today',
        verb: '去核实',
        filter: { at, ...wardFilter(ward) },
      },
    ];
  },
};

const toPlan: TodoSource = {
  screen: nursingPlansScreen,
  async load(work) {
    const { length: count } = await planRows(work).where('planId', 'is', null).execute();
    const late = { title: '没有护理计划', count, note: '没有计划就没有护理任务', filter: { state: 'none' } };
    return [{ ...late, unit: '人', urgency: 'today', verb: '去制定', late }];
  },
};

export const nursingFigures = [
  homeTodos.fill({ order: 27, sources: [toDo, toAccountFor] }),
  homeTodos.fill({ order: 58, sources: [toPlan] }),
];
