import { activeStaff, usersWith, usersWithRole } from '#domains/system/server';
import { defer, ownStation } from '#platform/server';
import type { DeferredKind, Row, Work } from '#platform/server';
import { addMinutes, BUILT_IN_ROLES, minutesBetween, splitCsv } from '#platform/shared';
import { handleAlarms } from '../handling/contract';
import { listeningScreens } from '../listening/screens-listening';
import type { Rule } from '../rules/contract';
import { ruleFor } from '../rules/rules';
import { announce } from './announce';
import { tellFirst, tellSuperiors } from './tell';

type Superior = 'headNurse' | 'director';

interface Step {
  id: string;
  /** An alarm that sounds afresh starts a new round, and the timers of the old one lapse. */
  round: number;
  to: 'first' | Superior | 'everyone';
}

const ORDER = ['none', 'first', 'headNurse', 'director'];

async function note(work: Work, alarm: Row<'alarm'>, content: string): Promise<void> {
  await work.insert('alarmNote', { alarmId: alarm.id, kind: 'routing', content });
}

async function goUp(work: Work, alarm: Row<'alarm'>, rule: Rule, to: Superior, why: string): Promise<void> {
  const people = await usersWithRole(work, to);
  if (people.length === 0 && to === 'headNurse') return goUp(work, alarm, rule, 'director', why);
  const names = people.map(({ realname }) => realname).join('、');
  await note(work, alarm, `${why}，${names ? `已上报${BUILT_IN_ROLES[to]}：${names}` : '本站院没有可上报的人'}`);
  await tellSuperiors(work, alarm, { rule, people, why });
  const audience =
    alarm.audience && names
      ? [...new Set([...splitCsv(alarm.audience), ...people.map(({ id }) => id)])].join(',')
      : null;
  await announce(work, await work.update('alarm', alarm.id, { reached: to, audience }));
}

async function begin(work: Work, alarm: Row<'alarm'>, rule: Rule): Promise<void> {
  const { id, round, routedAt, audience } = alarm;
  const timers = { headNurse: rule.headNurseAfter, director: rule.directorAfter, everyone: rule.everyoneAfter };
  for (const [to, minutes] of Object.entries(timers) as [Step['to'], number | null][]) {
    if (minutes && (to !== 'everyone' || audience))
      await defer(work, escalateAlarm, { id, round, to }, addMinutes(routedAt, minutes));
  }
  const people = audience
    ? (await activeStaff(work)).filter((user) => audience.includes(user.id))
    : await usersWith(work, handleAlarms);
  const told = audience ? people.map(({ realname }) => realname).join('、') : '所有人';
  const unheard = (await listeningScreens(work)).length === 0;
  await note(work, alarm, `已通知${told}${unheard ? '，但当时没有一块屏幕在接收报警' : ''}`);
  await tellFirst(work, alarm, rule, people);
  await work.update('alarm', id, { reached: 'first' });
  if (alarm.unattended && (rule.headNurseAfter ?? rule.directorAfter))
    await goUp(work, alarm, rule, rule.headNurseAfter ? 'headNurse' : 'director', '没有人当班');
}

/** The demo is built step by step, so an alarm of days ago is open for a moment before it is resolved. */
async function isDemoHistory(work: Work, { routedAt }: Row<'alarm'>): Promise<boolean> {
  return minutesBetween(routedAt, work.now) > 10 && Boolean((await ownStation(work)).isDemo);
}

async function takeStep(work: Work, { id, round, to }: Step): Promise<void> {
  await work.lock('alarmSource', (await work.get('alarm', id)).sourceKey);
  const alarm = await work.get('alarm', id);
  if (alarm.status !== 'open' || alarm.round !== round) return;
  if (to === 'everyone') {
    if (!alarm.audience) return;
    await note(work, alarm, '仍没人接手，已通知所有人');
    return announce(work, await work.update('alarm', id, { audience: null }));
  }
  // A step may run twice, and overdue ones run in any order after a restart.
  if (ORDER.indexOf(alarm.reached) >= ORDER.indexOf(to)) return;
  const rule = await ruleFor(work, alarm);
  if (to === 'first') return (await isDemoHistory(work, alarm)) ? undefined : begin(work, alarm, rule);
  const why = `${minutesBetween(alarm.routedAt, work.now)} 分钟没人接手`;
  if (to === 'director' && alarm.reached === 'first' && rule.headNurseAfter) {
    await goUp(work, alarm, rule, 'headNurse', why);
    return takeStep(work, { id, round, to });
  }
  return goUp(work, alarm, rule, to, why);
}

export const escalateAlarm: DeferredKind<Step> = {
  name: 'escalate-alarm',
  run: (runner, step) => runner.write((work) => takeStep(work, step)),
};
