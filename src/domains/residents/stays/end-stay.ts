import { checkBackdating } from '#platform/server';
import type { Row, Work } from '#platform/server';
import { dayOf, formatDay, formatMoment, later, Refusal } from '#platform/shared';
import { lockElder } from '../elders/find-elder';
import type { EndKind } from './contract';
import { staysOf } from './find-stay';
import { derivePeriods, storePeriods } from './store-periods';

interface Ending {
  eldersUniqueNo: string;
  date: string;
  kind: EndKind;
  reason: string;
  /** `HH:mm`. Without it: now on the day itself, noon on any other. */
  time?: string | null;
  /** After a death: the day the bed is cleared. */
  clearedOn?: string | null;
}

/** Closes the leaves as returns on the last day. One that lies beyond it contradicts the departure. */
async function closeLeaves(work: Work, stay: Row<'stay'>, endsAt: string): Promise<void> {
  const leaves = await work.db.selectFrom('leave').selectAll().where('stayId', '=', stay.id).execute();
  for (const { id, leftAt, ...leave } of leaves) {
    // One that a booked discharge closed in advance is still open.
    const returnedAt = leave.returnedAt === stay.careEndsAt ? null : leave.returnedAt;
    if (dayOf(returnedAt ?? leftAt) > dayOf(endsAt)) {
      throw new Refusal(`${formatMoment(leftAt)} 开始的请假延续到了退住日之后，请先更正或撤销那次请假`, 'date');
    }
    if (!returnedAt) await work.update('leave', id, { returnedAt: later(leftAt, endsAt) });
  }
}

export async function endStay(
  work: Work,
  { eldersUniqueNo, date, kind, reason, time, clearedOn }: Ending,
): Promise<Row<'stay'>> {
  checkBackdating(work, date, 'date');
  const { eldersName } = await lockElder(work, eldersUniqueNo);
  const [open] = await staysOf(work, eldersUniqueNo);
  if (!open) throw new Refusal(`${eldersName}还没有办理入住`, 'eldersUniqueNo');
  // A discharge that is still to come may be overtaken: by an earlier departure, or by a death.
  const isBooked = open.careEndsAt !== null && open.careEndsAt > work.now;
  if (open.checkOutDate && !isBooked)
    throw new Refusal(`${eldersName}已办理过退住（${formatDay(open.checkOutDate)}）`, 'eldersUniqueNo');
  if (
    open.checkOutDate &&
    ((clearedOn ?? date) > open.checkOutDate || (date === open.checkOutDate && kind !== 'death'))
  ) {
    throw new Refusal(
      `${eldersName}已办理过退住（${formatDay(open.checkOutDate)}），这个日期只能提前`,
      clearedOn ? 'clearedOn' : 'date',
    );
  }
  if (date < open.checkInDate) throw new Refusal(`不能早于入住日期 ${formatDay(open.checkInDate)}`, 'date');
  if (kind === 'death' && date > work.today) throw new Refusal('去世日期不能晚于今天', 'date');
  if (clearedOn && kind !== 'death') throw new Refusal('只有登记去世时才填写腾床日期', 'clearedOn');
  if (clearedOn && clearedOn < date) throw new Refusal('腾床日期不能早于去世日期', 'clearedOn');

  const careEndsAt = !time && date === work.today ? work.now : `${date} ${time ?? '12:00'}:00`;
  if (kind === 'death' && time && careEndsAt > work.now) throw new Refusal('去世的时刻不能晚于现在', 'time');
  await closeLeaves(work, open, careEndsAt);
  const stay = await work.update('stay', open.id, {
    careEndsAt,
    checkOutDate: clearedOn ?? date,
    endKind: kind,
    endReason: reason,
  });
  await storePeriods(work, stay, await derivePeriods(work, stay));
  return stay;
}
