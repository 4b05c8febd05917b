import { completeByBusiness } from '#domains/messages/shared';
import { listRoutes, route } from '#platform/server';
import type { Route } from '#platform/server';
import { raiseAlarm } from '../raise-alarm';
import { alarmRows, unresolvedForScreen, viewAlarm } from './alarm-rows';
import {
  addAlarmNote,
  alarmById,
  alarmList,
  reportIncident,
  resolveAlarm,
  takeAlarm,
  unresolvedAlarms,
} from './contract';
import type { AlarmKind } from './contract';
import { resolve, take } from './handle-alarm';
import { noteReading } from './note-reading';

function kindNamedBy(title: string): AlarmKind {
  if (/跌倒|跌伤|摔倒|摔伤|摔跤|滑倒|坠床/.test(title)) return 'fall';
  return /走失|失踪/.test(title) ? 'wandering' : 'report';
}

export const alarmRoutes: Route[] = [
  ...listRoutes(alarmList, alarmRows),
  route(unresolvedAlarms, unresolvedForScreen),
  route(alarmById, async (work, { id }) => {
    const notes = work.db.selectFrom('alarmNote').select(['id', 'kind', 'content', 'createByName', 'createTime']);
    const report = await work.db.selectFrom('incident').select('id').where('alarmId', '=', id).executeTakeFirst();
    return {
      ...(await viewAlarm(work, id)),
      hasReport: Boolean(report),
      notes: await notes.where('alarmId', '=', id).orderBy('id').execute(),
    };
  }),
  route(reportIncident, async (work, incident) => {
    const { id } = await raiseAlarm(work, {
      ...incident,
      detail: incident.detail ?? `${work.actor.realname}上报`,
      kind: incident.kind ?? kindNamedBy(incident.title),
      sourceKey: `report:${incident.eldersUniqueNo ?? ''}:${incident.title}`,
    });
    return viewAlarm(work, id);
  }),
  route(takeAlarm, async (work, { id }) => {
    await take(work, id);
    return viewAlarm(work, id);
  }),
  route(resolveAlarm, async (work, input) => {
    await resolve(work, input);
    return viewAlarm(work, input.id);
  }),
  route(completeByBusiness, noteReading),
  route(addAlarmNote, async (work, { id, kind, content }) => {
    await work.insert('alarmNote', { alarmId: id, kind, content });
  }),
];
