import { completeByBusiness } from '#domains/messages/shared';
import { listRoutes, route } from '#platform/server';
import type { Route } from '#platform/server';
import { raiseAlarm } from '../raise-alarm';
import { alarmRows, listUnresolved, viewAlarm } from './alarm-rows';
import {
  addAlarmNote,
  alarmById,
  alarmList,
  reportIncident,
  resolveAlarm,
  takeAlarm,
  unresolvedAlarms,
} from './contract';
import { resolve, take } from './handle-alarm';
import { noteReading } from './note-reading';

export const alarmRoutes: Route[] = [
  ...listRoutes(alarmList, alarmRows),
  route(unresolvedAlarms, listUnresolved),
  route(alarmById, async (work, { id }) => {
    const notes = work.db.selectFrom('alarmNote').select(['id', 'kind', 'content', 'createByName', 'createTime']);
    return { ...(await viewAlarm(work, id)), notes: await notes.where('alarmId', '=', id).orderBy('id').execute() };
  }),
  route(reportIncident, async (work, incident) => {
    const { id } = await raiseAlarm(work, {
      ...incident,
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
