import { homeFigures, homeTodos, oneByOne } from '#domains/foundation/organisation/server';
import type { TodoSource } from '#domains/foundation/organisation/server';
import { countByState, trendOf, trendPeriods } from '#platform/server';
import type { FigureSource } from '#platform/server';
import { addDays, dayOf, firstDayOf, formatMoment, monthOf } from '#platform/shared';
import { countFalls } from './falls/list-falls';
import { listUnresolved, unresolvedForScreen } from './handling/alarm-rows';
import { alarmsScreen, headline } from './handling/contract';
import { reviewIncidents } from './incidents/contract';
import { incidentRows } from './incidents/incident-rows';

export const alarmFigure: FigureSource = {
  name: 'unresolved',
  screen: alarmsScreen,
  urgent: true,
  async load(work) {
    const alarms = await listUnresolved(work);
    const open = alarms.filter((alarm) => alarm.status === 'open').length;
    return {
      title: '未处理完的异常',
      definition: '无人接手和正在处理的异常事件，不论哪天发生。',
      value: alarms.length,
      unit: '件',
      note: `其中 ${open} 件无人接手`,
      filter: { status: 'open,taken' },
      needsAction: alarms.length > 0,
    };
  },
};

const raisedFigure: FigureSource = {
  name: 'raised',
  screen: alarmsScreen,
  async load({ db, today }) {
    const alarms = await db.selectFrom('alarm').select('level').where('createTime', '>=', today).execute();
    return {
      title: '今日异常事件',
      definition: '今天发生的异常事件，含已处理的和误报。同一件事重复报警只算一次。',
      value: alarms.length,
      unit: '件',
      note: `其中紧急 ${alarms.filter(({ level }) => level === 'urgent').length} 件`,
      filter: { createTime_begin: today },
    };
  },
  async trend(work) {
    const since = trendPeriods(work, 'day').periods[0]?.from ?? work.today;
    const alarms = await work.db.selectFrom('alarm').select('createTime').where('createTime', '>=', since).execute();
    const days = alarms.map(({ createTime }) => dayOf(createTime));
    return trendOf(work, { shape: 'columns', by: 'day' }, ({ from }) => days.filter((day) => day === from).length);
  },
};

const fallFigure: FigureSource = {
  name: 'falls',
  screen: alarmsScreen,
  async load(work) {
    const from = firstDayOf(monthOf(work.today));
    const before = addDays(from, -1);
    return {
      title: '本月跌倒',
      definition: '跌倒时间在本月的跌倒，误报不计。同一次跌倒报了几次警，只算一次。',
      value: await countFalls(work, { from, to: work.today }),
      unit: '次',
      note: `上月 ${await countFalls(work, { from: firstDayOf(monthOf(before)), to: before })} 次`,
      filter: { fellAt_begin: from },
    };
  },
  trend: (work) => trendOf(work, { shape: 'columns', by: 'month' }, (month) => countFalls(work, month)),
};

/** The same alarms as the banner's, so that one about a hidden resident comes without her name. */
const toHandle: TodoSource = {
  screen: alarmsScreen,
  directorToo: true,
  unshared: true,
  async load(work) {
    const alarms = await unresolvedForScreen(work);
    const listed = (rows: typeof alarms): ReturnType<typeof oneByOne> =>
      oneByOne('alarm', rows, (row) => ({
        title: headline(row),
        note: `${formatMoment(row.createTime)} ${row.detail}`.trim(),
        row,
      }));
    const open = alarms.filter(({ status, forMe }) => status === 'open' && forMe);
    const mine = alarms.filter(({ status, mine: isMine }) => status === 'taken' && isMine);
    const late = {
      title: '隔天还没处理完的异常',
      count: alarms.filter(({ createTime }) => createTime < work.today).length,
      note: '昨天或更早发生的',
      filter: { status: 'open,taken', createTime_end: addDays(work.today, -1) },
    };
    const about = { unit: '件', note: '' };
    return [
      { ...about, title: '没人接手的异常', urgency: 'now', filter: { status: 'open' }, ...listed(open) },
      { ...about, title: '我接手的异常', urgency: 'now', filter: { status: 'taken' }, late, ...listed(mine) },
    ];
  },
};

const toReport: TodoSource = {
  screen: alarmsScreen,
  for: reviewIncidents,
  async load(work) {
    const count = await countByState(work, incidentRows(work));
    const unwritten = count('unwritten');
    return [
      {
        title: '待办的事故报告',
        count: count('unwritten', 'due'),
        unit: '件',
        note: `${unwritten} 件还没有写，${count('due')} 件该跟进`,
        urgency: 'today',
        filter: { tab: 'incidents', state: 'unwritten,due' },
        late: {
          title: '没写的事故报告',
          count: unwritten,
          note: '跌倒、走失、烟雾和燃气事件都要有报告',
          filter: { tab: 'incidents', state: 'unwritten' },
        },
      },
    ];
  },
};

export const alarmFigures = [
  homeTodos.fill({ order: 10, sources: [toHandle] }),
  homeTodos.fill({ order: 45, sources: [toReport] }),
  homeFigures.fill({ order: 50, source: raisedFigure, for: [], directorToo: true }),
  homeFigures.fill({ order: 60, source: fallFigure, for: [reviewIncidents], directorToo: true }),
];
