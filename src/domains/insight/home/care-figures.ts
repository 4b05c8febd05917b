import { listUnresolved } from '#domains/alarms/server';
import { alarmScreens } from '#domains/alarms/shared';
import { planRows, shiftTasks } from '#domains/care/server';
import { careScreens } from '#domains/care/shared';
import type { FigureSource } from './figure';
import { doseFigure, orderFigure, watchFigure } from './medical-figures';
import { vaccineFigure } from './vaccine-figure';

export const alarmFigure: FigureSource = {
  screen: alarmScreens.alarms,
  async load(work) {
    const alarms = await listUnresolved(work);
    const open = alarms.filter((alarm) => alarm.status === 'open').length;
    return [
      {
        title: '未处理完的异常',
        definition: '无人接手和正在处理的异常事件，不论哪天发生。',
        value: alarms.length,
        unit: '件',
        note: `其中 ${open} 件无人接手`,
        filter: { status: 'open,taken' },
        needsAction: alarms.length > 0,
      },
    ];
  },
};

export const taskFigure: FigureSource = {
  screen: careScreens.today,
  async load(work) {
    const { tasks, ward } = await shiftTasks(work);
    const waiting = tasks.filter((task) => !task.outcome).length;
    const overdue = tasks.filter((task) => task.overdue).length;
    return [
      {
        title: '本班待做护理',
        definition: '我负责的长者里（不在班组则为全院），本班还没有记录的护理任务。',
        value: waiting,
        unit: '项',
        note: `${ward.shown.map(({ text }) => text).join('、') || '全院'}共 ${tasks.length} 项，超时 ${overdue} 项`,
        needsAction: overdue > 0,
      },
    ];
  },
};

export const careFigures: FigureSource[] = [
  alarmFigure,
  taskFigure,
  doseFigure,
  orderFigure,
  watchFigure,
  {
    screen: careScreens.plans,
    async load(work) {
      const { length } = await planRows(work).where('planId', 'is', null).execute();
      return [
        {
          title: '没有护理计划',
          definition: '在住而还没有护理计划的长者。',
          value: length,
          unit: '人',
          note: '没有计划就没有护理任务',
          filter: { state: 'none' },
          needsAction: length > 0,
        },
      ];
    },
  },
  vaccineFigure,
];
