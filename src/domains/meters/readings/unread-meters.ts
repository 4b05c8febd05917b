import { daysOf } from '#domains/finance/server';
import type { MonthEndGap } from '#domains/finance/server';
import type { Work } from '#platform/server';
import { METER_KINDS } from '../rules/contract';

/** Those who pay for a meter that has no reading whose cost falls in the month. */
export async function unreadMeters({ db }: Work, month: string, elders: string[]): Promise<MonthEndGap[]> {
  const { from, to } = daysOf(month);
  const unread = db
    .selectFrom('meter')
    .where((eb) =>
      eb.not(
        eb.exists(
          eb
            .selectFrom('meterReading')
            .select('meterReading.id')
            .whereRef('meterId', '=', 'meter.id')
            .where('readOn', '>', from)
            .where('readOn', '<=', to),
        ),
      ),
    );
  const own = await unread
    .select(['kind', 'eldersUniqueNo'])
    .where('eldersUniqueNo', 'in', elders)
    .$narrowType<{ eldersUniqueNo: string }>()
    .execute();
  const shared = await unread
    .innerJoin('bed', 'bed.roomId', 'meter.roomId')
    .innerJoin('stayPeriod as period', 'period.bedId', 'bed.id')
    .select(['meter.kind', 'period.eldersUniqueNo'])
    .where('meter.eldersUniqueNo', 'is', null)
    .where('period.eldersUniqueNo', 'in', elders)
    .where('period.fromDate', '<', to)
    .where('period.toDate', '>', from)
    .execute();
  return [...own, ...shared].map(({ eldersUniqueNo, kind }) => ({
    eldersUniqueNo,
    flag: `${METER_KINDS[kind]}表未抄`,
  }));
}
