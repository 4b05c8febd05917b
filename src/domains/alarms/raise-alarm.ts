import { defer } from '#platform/server';
import type { Row, Work } from '#platform/server';
import { minutesBetween, timeOf } from '#platform/shared';
import type { AlarmKind, AlarmLevel } from './handling/contract';
import { announce } from './routing/announce';
import { escalateAlarm } from './routing/escalate';
import { firstAudience } from './routing/first-audience';
import { teamAtHome } from './routing/teams-at-home';

interface NewAlarm {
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

/** A new one of these, this long after someone took the last, is a new need that a forgotten alarm must not hide. */
const CRIES_FOR_HELP: AlarmKind[] = ['sos', 'fall', 'smoke', 'gas', 'call', 'nurse'];
const IN_HAND_MINUTES = 10;

const UNTAKEN = { status: 'open', takenBy: null, takenByName: null, takenAt: null, responseSeconds: null } as const;

async function join(
  work: Work,
  earlier: Row<'alarm'>,
  { level, title, detail, place }: NewAlarm,
): Promise<Row<'alarm'>> {
  const { id, takenAt, takenByName } = earlier;
  // Whoever took a mild alarm has not taken an urgent one, so it sounds again.
  const worse = level === 'urgent' && earlier.level !== 'urgent';
  const milder = level !== 'urgent' && earlier.level === 'urgent';
  const renewed =
    takenAt && CRIES_FOR_HELP.includes(earlier.kind) && minutesBetween(takenAt, work.now) >= IN_HAND_MINUTES;
  const afresh = worse || renewed;
  const taker = afresh && takenAt ? `；${takenByName} ${timeOf(takenAt)} 接手过` : '';
  await work.insert('alarmNote', {
    alarmId: id,
    kind: 'repeat',
    content: `${detail}（此前：${earlier.detail}${taker}）`,
  });
  const worsened = worse ? { level, title } : {};
  return work.update('alarm', id, {
    repeatCount: earlier.repeatCount + 1,
    lastRaisedAt: work.now,
    ...(milder ? {} : { detail, place: place ?? earlier.place }),
    ...worsened,
    ...(afresh && {
      ...UNTAKEN,
      round: earlier.round + 1,
      ...(await firstAudience(work, { ...earlier, ...worsened })),
    }),
  });
}

async function open(work: Work, { kind = 'report', ...given }: NewAlarm): Promise<Row<'alarm'>> {
  const place = given.place ?? (await teamAtHome(work, given.eldersUniqueNo))?.place;
  const alarm = { ...given, place, kind, ...UNTAKEN, round: 1, repeatCount: 0, lastRaisedAt: work.now };
  return work.insert('alarm', { ...alarm, falseAlarm: 0, ...(await firstAudience(work, alarm)) });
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

/** Stores the alarm and tells the screens. Messages and timers follow after the commit. */
export async function raiseAlarm(work: Work, alarm: NewAlarm): Promise<Row<'alarm'>> {
  const earlier = await lockUnresolvedOf(work, alarm.sourceKey);
  const raised = earlier ? await join(work, earlier, alarm) : await open(work, alarm);
  await announce(work, raised);
  const { id, round } = raised;
  if (round !== earlier?.round) await defer(work, escalateAlarm, { id, round, to: 'first' });
  return raised;
}

/** Tells whoever is handling a source's alarm something new about it. A person still has to resolve it. */
export async function amendAlarm(work: Work, sourceKey: string, news: string): Promise<void> {
  const alarm = await lockUnresolvedOf(work, sourceKey);
  if (alarm) await announce(work, await work.update('alarm', alarm.id, { detail: `${alarm.detail}（${news}）` }));
}
