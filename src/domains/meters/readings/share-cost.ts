import {
  countOf,
  countWithout,
  overlap,
  postCharge,
  reverseCharge,
  spanText,
  wholeDaysAway,
} from '#domains/finance/server';
import type { Days } from '#domains/finance/server';
import { loadTimelines, lockElders } from '#domains/residents/server';
import type { Row, Work } from '#platform/server';
import { addDays, apportion, formatQuantity, formatYuan, groupBy, sumOf } from '#platform/shared';
import { METER_KINDS, UNITS } from '../rules/contract';

const sourceType = 'meterShare';
type Payer = { eldersUniqueNo: string; days: number };

/** Who lived in the meter's room, and for how many days, less whole days away. */
async function payersOf(work: Work, { roomId, eldersUniqueNo }: Row<'meter'>, span: Days): Promise<Payer[]> {
  if (eldersUniqueNo) return [{ eldersUniqueNo, days: countOf(span) }];
  if (!roomId) return [];
  const spells = await work.db
    .selectFrom('stayPeriod')
    .innerJoin('bed', 'bed.id', 'stayPeriod.bedId')
    .select(['eldersUniqueNo', 'stayId', 'fromDate as from', 'toDate as to'])
    .where('roomId', '=', roomId)
    .where('fromDate', '<', span.to)
    .where('toDate', '>', span.from)
    .orderBy('eldersUniqueNo')
    .execute();
  const byElder = groupBy(spells, (spell) => spell.eldersUniqueNo);
  const stays = await loadTimelines(work, { elders: [...byElder.keys()] });
  const awayIn = (stayId: string): Days[] =>
    stays.find(({ id }) => id === stayId)?.leaves.map((leave) => wholeDaysAway(leave, work.today)) ?? [];
  const payers = [...byElder].map(([no, own]) => ({
    eldersUniqueNo: no,
    days: sumOf(own, (spell) => countWithout(overlap(spell, span), awayIn(spell.stayId))),
  }));
  return payers.filter(({ days }) => days > 0);
}

/** Brings a reading's charges into line with its cost. One that a bill carries is reversed on the next bill. */
export async function shareCost(
  work: Work,
  meter: Row<'meter'>,
  { id: readingId, fromDate, readOn, usageMilli, costFen }: Row<'meterReading'>,
): Promise<void> {
  const span = { from: fromDate ?? readOn, to: readOn };
  const payers = costFen > 0 ? await payersOf(work, meter, span) : [];
  if (costFen > 0 && payers.length === 0 && meter.roomId)
    work.warn(`${meter.name}这段时间没有人住，${formatYuan(costFen)} 元没有记到任何人的账上`);
  const amounts = apportion(
    costFen,
    payers.map(({ days }) => days),
  );
  const wanted = payers
    .map((payer, index) => ({ ...payer, amountFen: amounts[index] ?? 0 }))
    .filter(({ amountFen }) => amountFen > 0);
  const posted = await work.db.selectFrom('meterShare').selectAll().where('readingId', '=', readingId).execute();
  const same = (a: (typeof wanted)[number]) => (b: typeof a) =>
    a.eldersUniqueNo === b.eldersUniqueNo && a.amountFen === b.amountFen && a.days === b.days;
  await lockElders(
    work,
    [...wanted, ...posted].map((share) => share.eldersUniqueNo),
  );

  for (const { id } of posted.filter((share) => !wanted.some(same(share)))) {
    await reverseCharge(work, { sourceType, sourceId: id }, '抄表更正');
    await work.remove('meterShare', id);
  }
  const category = `${METER_KINDS[meter.kind]}费`;
  for (const share of wanted.filter((one) => !posted.some(same(one)))) {
    const { id } = await work.insert('meterShare', { ...share, readingId });
    const part = payers.length > 1 ? ` × ${share.days}/${sumOf(payers, ({ days }) => days)} 人天` : '';
    const title = `${category} ${spanText(span)}用 ${formatQuantity(usageMilli)} ${UNITS[meter.kind]}，${formatYuan(costFen)}${part}`;
    // The last day that it covers, so that a reading on the 1st goes on the month just ended.
    await postCharge(work, {
      sourceType,
      sourceId: id,
      eldersUniqueNo: share.eldersUniqueNo,
      title,
      category,
      chargeDate: addDays(readOn, -1),
      amountFen: share.amountFen,
    });
  }
}
