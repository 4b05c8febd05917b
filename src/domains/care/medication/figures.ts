import { FEW_ITEMS, homeTodos, oneByOne } from '#domains/foundation/organisation/server';
import type { Todo, TodoSource } from '#domains/foundation/organisation/server';
import { toExamine } from '#domains/care/medical/server';
import { myResidents } from '#domains/home/rostering/server';
import { wardFilter } from '#domains/home/rostering/shared';
import { countByState, sharedAnswer } from '#platform/server';
import type { FigureSource, Work } from '#platform/server';
import { addMinutes, timeOf } from '#platform/shared';
import { roundOf } from './doses/round';
import { medicationOrdersScreen, WAITING_STATES } from './orders/contract';
import type { OrderState } from './orders/contract';
import { inWords } from './orders/in-words';
import { orderRows } from './orders/order-rows';
import { checkOrders, giveDoses, writeOrders } from './permissions';
import { medicationRoundScreen } from './round/contract';
import { drugStockScreen } from './supply/contract';
import { findLow } from './supply/tell-family';

interface DosesDue {
  residents: number;
  overdue: number;
  /** The doses of the shift that are not due yet. */
  coming: number;
  note: string;
  filter?: Record<string, string>;
}

async function countDoses(work: Work, choice: Parameters<typeof roundOf>[1]): Promise<DosesDue> {
  const { round } = await roundOf(work, choice);
  const givableUntil = addMinutes(work.now, round.earlyMinutes);
  const open = round.doses.filter(({ outcome, isUnknown }) => !outcome && !isUnknown);
  const due = open.filter(({ dueAt }) => dueAt <= givableUntil);
  const next = open
    .map(({ dueAt }) => dueAt)
    .filter((dueAt) => dueAt > givableUntil)
    .sort()[0];
  const overdue = due.filter((dose) => dose.overdue).length;
  return {
    residents: new Set(due.map(({ eldersUniqueNo }) => eldersUniqueNo)).size,
    overdue,
    coming: open.length - due.length,
    note:
      due.length > 0
        ? `共 ${due.length} 剂${overdue > 0 ? `，超时 ${overdue} 剂` : ''}`
        : next
          ? `下一次 ${timeOf(next)}`
          : '本班没有待给的药',
    filter: wardFilter(round.ward),
  };
}

async function dosesDue(work: Work): Promise<DosesDue> {
  const { ward, elders } = await myResidents(work, { orEveryone: true });
  if (elders) return countDoses(work, {});
  const key = `doses ${ward.shift.startsAt}`;
  return sharedAnswer(work, key, (reading) => countDoses(reading, { everyone: 1 }), { mayLag: true });
}

export const doseFigure: FigureSource = {
  name: 'doses',
  screen: medicationRoundScreen,
  async load(work) {
    const { residents, overdue, note, filter } = await dosesDue(work);
    return {
      title: '现在待给药',
      definition: '我负责的长者里（不在班组则为全院），本班有药已到时间或可以提前给、还没有记录的人数。',
      value: residents,
      unit: '人',
      note,
      filter,
      needsAction: overdue > 0,
    };
  },
};

export const orderFigure: FigureSource = {
  name: 'orders',
  screen: medicationOrdersScreen,
  async load(work) {
    const count = await countByState(work, orderRows(work));
    const value = count(...WAITING_STATES);
    return {
      title: '待核对的医嘱',
      definition: '新开或更改后还没有核对的医嘱，加上退回待医生处理的和住院回来后等待确认的。',
      value,
      unit: '条',
      note: `其中 ${count('held')} 条待护士确认`,
      filter: { state: WAITING_STATES.join(',') },
      needsAction: value > 0,
    };
  },
};

const toGive: TodoSource = {
  screen: medicationRoundScreen,
  for: giveDoses,
  async load(work) {
    const { residents, overdue, coming, note, filter } = await dosesDue(work);
    if (residents === 0) return [{ title: '给药', count: coming, unit: '剂', note, urgency: 'ahead', filter }];
    const late = { title: '超时没给的药', count: overdue, unit: '剂', note: '本班到了时间，还没有记录', filter };
    return [
      { title: '现在待给药', count: residents, unit: '人', note, urgency: 'now', verb: '开始给药', filter, late },
    ];
  },
};

type Order = Awaited<ReturnType<ReturnType<typeof orderRows>['execute']>>[number];

/** Only an order that nobody has checked can be `unchecked` or `returned`, which spares reading the others. */
function ordersIn(work: Work, state: OrderState): Promise<Order[]> {
  const orders = state === 'held' ? orderRows(work) : orderRows(work).where('checkedAt', 'is', null);
  return work.db.selectFrom(orders.as('listed')).selectAll().where('state', '=', state).orderBy('id').execute();
}

async function listOrders(work: Work, state: OrderState, orders: Order[]): Promise<Omit<Todo, 'title'>> {
  const each = oneByOne('order', await inWords(work, orders.slice(0, FEW_ITEMS)), (row) => ({
    title: `${row.eldersName}：${row.drug}`,
    note: [row.bed, row.usage, state === 'returned' && `退回原因：${row.sentBackFor}`].filter(Boolean).join('，'),
    row,
  }));
  return { unit: '条', note: '', urgency: 'now', filter: { state }, ...each, count: orders.length };
}

const toCheck: TodoSource = {
  screen: medicationOrdersScreen,
  for: checkOrders,
  async load(work) {
    const orders = await ordersIn(work, 'unchecked');
    const byOthers = orders.filter(({ isImported, createBy }) => isImported || createBy !== work.actor.username);
    const late = {
      title: '隔天还没核对的医嘱',
      count: orders.filter(({ createTime }) => createTime < work.today).length,
      note: '核对之前不能给药',
      filter: { state: 'unchecked' },
    };
    return [{ title: '待核对的医嘱', ...(await listOrders(work, 'unchecked', byOthers)), late }];
  },
};

const ordersFor = (guard: TodoSource['for'], state: OrderState, title: string): TodoSource => ({
  screen: medicationOrdersScreen,
  for: guard,
  load: async (work) => [{ title, ...(await listOrders(work, state, await ordersIn(work, state))) }],
});

const runningOut: TodoSource = {
  screen: drugStockScreen,
  for: giveDoses,
  async load(work) {
    const low = await findLow(work);
    const soonest = low[0]?.daysLeft;
    const [note, filter] = [soonest ? `最早 ${soonest} 天后断药` : '有的今天就不够', { tab: 'low' }];
    const count = low.filter(({ daysLeft }) => !daysLeft).length;
    const late = { title: '已经不够的药', count, note: '今天就会断药', filter };
    return [
      { title: '快用完的药', count: low.length, unit: '种', note, urgency: soonest ? 'soon' : 'today', filter, late },
    ];
  },
};

export const medicationFigures = [
  homeTodos.fill({ order: 15, sources: [toGive] }),
  homeTodos.fill({
    order: 25,
    sources: [
      toCheck,
      ordersFor(checkOrders, 'held', '返院后待确认的医嘱'),
      ordersFor(writeOrders, 'returned', '被退回的医嘱'),
    ],
  }),
  // Examining is for whoever writes orders, a permission that `medical` cannot import.
  homeTodos.fill({ order: 55, sources: [runningOut, { ...toExamine, for: writeOrders }] }),
];
