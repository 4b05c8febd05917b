// oxlint-disable typescript/explicit-function-return-type -- a query builder's type is its column list
import { dutiesBetween } from '#domains/staff/server';
import type { Absence } from '#domains/staff/server';
import { overlap } from '#domains/staff/shared';
import type { Row, Work } from '#platform/server';
import { addDays, dayOf, formatMoment, formatMonthDay } from '#platform/shared';
import { decideLeave } from '../permissions';
import { STAFF_LEAVE_KINDS } from './contract';

type Leave = Row<'staffLeave'>;

/** A reason may be an illness, so only those who decide see other people's. */
export function staffLeaveRows(work: Work) {
  const all = work.db.selectFrom('staffLeave').selectAll();
  return work.can(decideLeave) ? all : all.where('userId', '=', work.actor.userId ?? '');
}

export const describeLeave = ({ kind, startsAt, endsAt }: Leave): string =>
  `${STAFF_LEAVE_KINDS[kind]}（${formatMoment(startsAt)} 至 ${formatMoment(endsAt)}）`;

/** The rostered shifts that a leave touches, in words. */
export async function dutiesDuring(work: Work, { userId, startsAt, endsAt }: Leave): Promise<string | null> {
  const duties = await dutiesBetween(work, addDays(dayOf(startsAt), -1), dayOf(endsAt), userId);
  const names = duties
    .filter((duty) => overlap(duty, { from: startsAt, to: endsAt }))
    .map(({ day, shiftName }) => formatMonthDay(day) + shiftName);
  return names.length > 4 ? `${names.slice(0, 3).join('、')}等 ${names.length} 个班` : names.join('、') || null;
}

export async function withDuties(work: Work, leaves: Leave[]) {
  const rows = [];
  for (const leave of leaves) rows.push({ ...leave, duties: await dutiesDuring(work, leave) });
  return rows;
}

export async function approvedLeave(
  work: Work,
  from: string,
  to: string,
): Promise<(Absence & { staffName: string })[]> {
  const leaves = await work.db
    .selectFrom('staffLeave')
    .select(['userId', 'staffName', 'kind', 'startsAt as from', 'endsAt as to'])
    .where('state', '=', 'approved')
    .where('endsAt', '>', from)
    .where('startsAt', '<', to)
    .orderBy('startsAt')
    .orderBy('id')
    .execute();
  return leaves.map(({ kind, ...leave }) => ({ ...leave, label: STAFF_LEAVE_KINDS[kind] }));
}
