import { orderRows, roundOf } from '#domains/medication/server';
import { medicationScreens } from '#domains/medication/shared';
import { rankElders } from '#domains/vitals/server';
import { vitalScreens } from '#domains/vitals/shared';
import { addMinutes, timeOf } from '#platform/shared';
import type { FigureSource } from './figure';

export const doseFigure: FigureSource = {
  screen: medicationScreens.round,
  async load(work) {
    const round = await roundOf(work, { at: null, teamId: null, everyone: 0, date: null, eldersUniqueNo: null });
    const givableUntil = addMinutes(work.now, round.earlyMinutes);
    const open = round.doses.filter(({ outcome }) => !outcome);
    const due = open.filter(({ dueAt }) => dueAt <= givableUntil);
    const next = open
      .map(({ dueAt }) => dueAt)
      .filter((dueAt) => dueAt > givableUntil)
      .sort()[0];
    const overdue = due.filter((dose) => dose.overdue).length;
    return [
      {
        title: '现在待给药',
        definition: '我负责的长者里（不在班组则为全院），本班有药已到时间或可以提前给、还没有记录的人数。',
        value: new Set(due.map(({ eldersUniqueNo }) => eldersUniqueNo)).size,
        unit: '人',
        note:
          due.length > 0
            ? `共 ${due.length} 剂，超时 ${overdue} 剂`
            : next
              ? `下一次 ${timeOf(next)}`
              : '本班没有待给的药',
        needsAction: overdue > 0,
      },
    ];
  },
};

export const orderFigure: FigureSource = {
  screen: medicationScreens.orders,
  async load(work) {
    const states = ['unchecked', 'held'] as const;
    const orders = await work.db
      .selectFrom(orderRows(work).as('listed'))
      .select('state')
      .where('state', 'in', states)
      .execute();
    return [
      {
        title: '待核对的医嘱',
        definition: '新开或更改后还没有核对的医嘱，加上住院回来后等待确认的。',
        value: orders.length,
        unit: '条',
        note: `其中 ${orders.filter(({ state }) => state === 'held').length} 条返院待确认`,
        filter: { state: states.join(',') },
        needsAction: orders.length > 0,
      },
    ];
  },
};

export const watchFigure: FigureSource = {
  screen: vitalScreens.watchlist,
  async load(work) {
    const elders = await rankElders(work);
    return [
      {
        title: '健康预警',
        definition: '体征、进食或用药等记录显示情况在变差，因而列入健康预警的长者。',
        value: elders.length,
        unit: '人',
        note: elders.length > 0 ? '情况在变差的长者' : '没有需要留意的',
        needsAction: elders.length > 0,
      },
    ];
  },
};
