import { lockElder, staysOf } from '#domains/residents/server';
import { readSettings } from '#platform/server';
import type { Row, Work } from '#platform/server';
import { addMinutes, dayOf, earlier, FOREVER, formatMoment, later, Refusal } from '#platform/shared';
import type { InputOf, Values } from '#platform/shared';
import { standingRecords } from '../doses/records';
import { medicationRules } from '../rules/contract';
import type { changeOrder, orderFields, stopOrder } from './contract';
import { isOver, lockOrder } from './find-orders';
import type { Order } from './find-orders';
import { risksOf } from './risks';
import { settleTiming } from './timing';

type NewOrder = Values<typeof orderFields> & { eldersUniqueNo: string };

/** A form may have been open for a while. */
const SLACK_MINUTES = 15;

function fromNowOn(work: Work, moment: string | null, field: string): string {
  if (moment && moment < addMinutes(work.now, -SLACK_MINUTES))
    throw new Refusal('医嘱不能追溯到过去，请填现在或以后的时间', field);
  return later(moment ?? work.now, work.now);
}

interface Origin {
  replaces?: Order;
  /** An imported order names its own doctor, and leaves its warnings to the nurse who checks it. */
  importedFrom?: string;
}

export async function writeOrder(
  work: Work,
  given: NewOrder,
  { replaces, importedFrom }: Origin = {},
): Promise<Row<'medOrder'>> {
  const { eldersUniqueNo, drugId, doseMilli, route, supply, endsAt, note } = given;
  const { eldersName } = await lockElder(work, eldersUniqueNo);
  const startsAt = importedFrom ? (given.startsAt ?? work.now) : fromNowOn(work, given.startsAt, 'startsAt');
  const [stay] = await staysOf(work, eldersUniqueNo);
  if (!stay || (stay.careEndsAt ?? FOREVER) <= later(startsAt, work.now))
    throw new Refusal(`${eldersName}${stay ? '那时已退住' : '还没有办理入住'}，不能开医嘱`, 'eldersUniqueNo');
  if (endsAt && endsAt <= later(startsAt, work.now))
    throw new Refusal('结束时间要晚于开始时间，也要晚于现在', 'endsAt');
  const timing = settleTiming(given, startsAt, await readSettings(work, medicationRules));
  const keepsRhythm = replaces?.frequency === timing.frequency;

  const risks = (
    await risksOf(work, { eldersUniqueNo, drugId, doseMilli, startsAt, endsAt, exceptId: replaces?.id })
  ).join('；');
  if (risks && importedFrom) work.warn(`${risks}。核对时须填写理由`);
  else if (risks && !given.overrideReason) throw new Refusal(`${risks}。仍要使用请填写理由`, 'overrideReason');
  return work.insert('medOrder', {
    eldersUniqueNo,
    stayId: stay.id,
    drugId,
    doseMilli,
    route,
    supply,
    startsAt,
    endsAt,
    note,
    ...timing,
    ...(keepsRhythm && timing.weekdays && !given.weekdays && { weekdays: replaces.weekdays }),
    ...(risks && given.overrideReason && { overridden: risks, overrideReason: given.overrideReason }),
    anchorDay: keepsRhythm ? replaces.anchorDay : dayOf(startsAt),
    replacesId: replaces?.id ?? null,
    prescriber: importedFrom ?? work.actor.realname,
    isImported: importedFrom ? 1 : 0,
  });
}

export async function endOrder(work: Work, order: Order, moment: string, stopReason: string): Promise<void> {
  if (isOver(order)) throw new Refusal('这条医嘱已经停止或结束，请刷新');
  const endsAt = earlier(moment, order.endsAt ?? FOREVER);
  await work.update('medOrder', order.id, { endsAt, stopReason, stoppedByName: work.actor.realname });
}

const successorOf = (work: Work, id: string): Promise<Row<'medOrder'> | undefined> =>
  work.db.selectFrom('medOrder').selectAll().where('replacesId', '=', id).executeTakeFirst();

export async function stopFrom(work: Work, { id, stopsAt, reason }: InputOf<typeof stopOrder>): Promise<void> {
  const { order } = await lockOrder(work, id);
  await endOrder(work, order, fromNowOn(work, stopsAt, 'stopsAt'), reason);
  if (await successorOf(work, id)) work.warn('这条医嘱已有更改后的新医嘱，新医嘱没有停止');
}

/** The old order ends where the new one starts. Neither what it said nor what was recorded under it changes. */
export async function replaceOrder(
  work: Work,
  { id, ...given }: InputOf<typeof changeOrder>,
): Promise<Row<'medOrder'>> {
  const { order } = await lockOrder(work, id);
  if (await successorOf(work, id)) throw new Refusal('这条医嘱已经更改过，请更改新的那一条');
  let startsAt = fromNowOn(work, given.startsAt, 'startsAt');
  // A dose given a little early must not fall due again under the new order.
  const ahead = await standingRecords(work, { from: startsAt, to: FOREVER }, [order.eldersUniqueNo]);
  const early = ahead.findLast((record) => record.orderId === id && record.outcome === 'done');
  if (early && order.frequency !== 'prn') {
    startsAt = addMinutes(early.dueAt, 1);
    work.warn(`${formatMoment(early.dueAt)} 的一次已经给过，新医嘱从它之后开始`);
  }
  await endOrder(work, order, startsAt, '更改医嘱');
  work.warn('新医嘱要护士核对后才会进入给药，请通知护士');
  return writeOrder(work, { ...given, startsAt, eldersUniqueNo: order.eldersUniqueNo }, { replaces: order });
}
