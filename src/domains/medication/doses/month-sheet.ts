import { describeElder, leaveAt, loadTimelines } from '#domains/residents/server';
import type { Work } from '#platform/server';
import {
  addDays,
  daysInMonth,
  endOfDay,
  firstDayOf,
  formatMoment,
  groupBy,
  minutesBetween,
  splitCsv,
  startOfDay,
  timeOf,
} from '#platform/shared';
import type { InputOf, ResultOf } from '#platform/shared';
import { findOrders } from '../orders/find-orders';
import type { Order } from '../orders/find-orders';
import { usageText } from '../orders/usage';
import { DOSE_OUTCOMES } from './contract';
import type { monthSheet } from './contract';
import { standingRecords } from './records';
import type { DoseRecord } from './records';

type Sheet = ResultOf<typeof monthSheet>;

const LATE_ENTRY_MINUTES = 60;

/** An as-needed order gets a row for each day's first dose, second dose and so on. */
function rowsOf(order: Order, records: DoseRecord[]): Sheet['orders'][number]['rows'] {
  const dayNumber = ({ dueAt }: DoseRecord): number => Number(dueAt.slice(8, 10));
  const turnOf = (record: DoseRecord): number =>
    records.filter((other) => dayNumber(other) === dayNumber(record)).indexOf(record) + 1;
  const byTime = groupBy(records, (record) =>
    order.frequency === 'prn' ? `第${turnOf(record)}次` : timeOf(record.dueAt),
  );
  const times = [...new Set([...splitCsv(order.times), ...byTime.keys()])].sort();
  return (times.length > 0 ? times : ['—']).map((time) => ({
    time,
    marks: (byTime.get(time) ?? []).map((record) => ({
      day: dayNumber(record),
      outcome: record.outcome,
      by: record.createByName,
    })),
  }));
}

function remarkOn(record: DoseRecord, order: Order | undefined): string[] {
  const { dueAt, outcome, reason, createByName, createTime, doneAt } = record;
  const isLate = minutesBetween(doneAt, createTime) > LATE_ENTRY_MINUTES;
  if (!reason && !isLate) return [];
  const late = isLate ? `，${formatMoment(createTime)} 补记` : '';
  return [
    `${formatMoment(dueAt)} ${order?.drug ?? ''} ${DOSE_OUTCOMES[outcome]}${reason ? `：${reason}` : ''}（${createByName}${late}）`,
  ];
}

/** Stored outcomes only: a blank square is a dose that nobody recorded or that was not due. */
export async function sheetOf(work: Work, { eldersUniqueNo, month }: InputOf<typeof monthSheet>): Promise<Sheet> {
  const days = Array.from({ length: daysInMonth(month) }, (_, index) => addDays(firstDayOf(month), index));
  const span = { from: startOfDay(firstDayOf(month)), to: endOfDay(`${month}-${days.length}`) };
  const elders = [eldersUniqueNo];
  const { eldersName, bed, allergies } = await describeElder(work, eldersUniqueNo);
  const records = await standingRecords(work, span, elders);
  const byOrder = groupBy(records, (record) => record.orderId);
  const inForce = new Set((await findOrders(work, { elders, since: span.from })).map((order) => order.id));
  const orders = (await findOrders(work, { elders })).filter(
    ({ id, dueFrom }) => byOrder.has(id) || (inForce.has(id) && dueFrom && dueFrom <= span.to),
  );
  const stays = await loadTimelines(work, { elders });
  const isAway = (day: string): boolean =>
    day <= work.today && stays.some((stay) => leaveAt(stay, startOfDay(day)) && leaveAt(stay, endOfDay(day)));
  return {
    eldersName,
    bed,
    allergies,
    orders: orders.map((order) => ({
      id: order.id,
      drug: order.drug,
      usage: usageText(order),
      span: `${formatMoment(order.startsAt)} 起${order.endsAt ? `，${formatMoment(order.endsAt)} 止` : ''}，${order.prescriber}`,
      rows: rowsOf(order, byOrder.get(order.id) ?? []),
    })),
    awayDays: days.flatMap((day, index) => (isAway(day) ? index + 1 : [])),
    remarks: records.flatMap((record) =>
      remarkOn(
        record,
        orders.find(({ id }) => id === record.orderId),
      ),
    ),
  };
}
