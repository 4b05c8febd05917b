import { push } from '#platform/server';
import type { Row, Work } from '#platform/server';
import { ALARM_PUSH, handleAlarms } from './handling/contract';
import type { AlarmKind, AlarmLevel } from './handling/contract';

export interface NewAlarm {
  /** Names the source, such as `vital:E00100001:bloodPressure`. A repeat joins the unresolved alarm. */
  sourceKey: string;
  /** Decides which rule applies. `report` when absent. */
  kind?: AlarmKind;
  /** Where to go, when that is not the elder's bed. */
  place?: string | null;
  eldersUniqueNo: string | null;
  level: AlarmLevel;
  title: string;
  detail: string;
}

/** Every screen whose user may handle alarms hears of it, once the transaction has committed. */
export function announce(work: Work, { id, title }: Row<'alarm'>): Promise<void> {
  return push(work, handleAlarms, { cmd: ALARM_PUSH, msgId: id, msgTxt: title });
}

async function join(work: Work, earlier: Row<'alarm'>, { level, title, detail }: NewAlarm): Promise<Row<'alarm'>> {
  await work.insert('alarmNote', {
    alarmId: earlier.id,
    kind: 'repeat',
    content: `${detail}（此前：${earlier.detail}）`,
  });
  // Whoever took a mild alarm has not taken an urgent one, so it sounds again.
  const worse = level === 'urgent' && earlier.level !== 'urgent';
  const milder = level !== 'urgent' && earlier.level === 'urgent';
  return work.update('alarm', earlier.id, {
    repeatCount: earlier.repeatCount + 1,
    lastRaisedAt: work.now,
    ...(milder ? {} : { detail }),
    ...(worse ? { level, title, status: 'open', takenBy: null, takenByName: null, takenAt: null } : {}),
  });
}

async function lockUnresolvedOf(work: Work, sourceKey: string): Promise<Row<'alarm'> | undefined> {
  await work.lock('alarmSource', sourceKey);
  return work.db
    .selectFrom('alarm')
    .selectAll()
    .where('sourceKey', '=', sourceKey)
    .where('resolvedAt', 'is', null)
    .executeTakeFirst();
}

export async function raiseAlarm(work: Work, alarm: NewAlarm): Promise<Row<'alarm'>> {
  const earlier = await lockUnresolvedOf(work, alarm.sourceKey);
  const raised = earlier
    ? await join(work, earlier, alarm)
    : await work.insert('alarm', {
        ...alarm,
        kind: alarm.kind ?? 'report',
        status: 'open',
        repeatCount: 0,
        lastRaisedAt: work.now,
        falseAlarm: 0,
      });
  await announce(work, raised);
  return raised;
}

/** Tells whoever is handling a source's alarm something new about it. A person still has to resolve it. */
export async function amendAlarm(work: Work, sourceKey: string, news: string): Promise<void> {
  const alarm = await lockUnresolvedOf(work, sourceKey);
  if (alarm) await announce(work, await work.update('alarm', alarm.id, { detail: `${alarm.detail}（${news}）` }));
}
