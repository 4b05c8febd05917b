import { amendAlarm, raiseAlarm } from '#domains/alarms/server';
import { checkHappened } from '#platform/server';
import type { Row, Work } from '#platform/server';
import { formatMoment, Refusal } from '#platform/shared';
import type { InputOf } from '#platform/shared';
import type { addReading, Reading, retractReading } from './contract';
import { judgeReading } from './judge-reading';
import { VITAL_KINDS, VITAL_LEVELS } from './kinds';

const sourceOf = ({ eldersUniqueNo, kind }: Row<'vitalReading'>): string => `vital:${eldersUniqueNo}:${kind}`;

export function viewReading({
  id,
  eldersUniqueNo,
  kind,
  values,
  measuredAt,
  level,
  summary,
}: Row<'vitalReading'>): Reading {
  return { id, eldersUniqueNo, kind, values: JSON.parse(values) as Reading['values'], measuredAt, level, summary };
}

export async function recordReading(work: Work, input: InputOf<typeof addReading>): Promise<Reading> {
  const { eldersUniqueNo, kind, values } = input;
  const measuredAt = input.measuredAt ?? work.now;
  checkHappened(work, measuredAt, '测量时间', 'measuredAt');
  const { level, summary } = judgeReading(kind, values);
  const reading = await work.insert('vitalReading', {
    eldersUniqueNo,
    kind,
    values: JSON.stringify(values),
    summary,
    level,
    measuredAt,
  });
  if (level !== 'normal') {
    await raiseAlarm(work, {
      sourceKey: sourceOf(reading),
      eldersUniqueNo,
      level,
      title: VITAL_KINDS[kind].label + VITAL_LEVELS[level],
      detail: measuredAt === work.now ? summary : `${summary}（${formatMoment(measuredAt)} 测）`,
    });
  }
  return viewReading(reading);
}

/** Its alarm stays open: a person must still decide that nothing is wrong. */
export async function retract(work: Work, { id, reason }: InputOf<typeof retractReading>): Promise<void> {
  await work.lock('vitalReading', id);
  if (await work.db.selectFrom('vitalRetraction').select('id').where('readingId', '=', id).executeTakeFirst())
    throw new Refusal('这条体征已经作废');
  await work.insert('vitalRetraction', { readingId: id, reason });
  const reading = await work.get('vitalReading', id);
  if (reading.level !== 'normal') await amendAlarm(work, sourceOf(reading), `${reading.summary} 已作废：${reason}`);
}
