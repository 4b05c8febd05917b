import type { Row, Work } from '#platform/server';
import { periodsOf } from './periods';
import type { Period } from './periods';

export async function derivePeriods(work: Work, stay: Row<'stay'>): Promise<Period[]> {
  const changes = await work.db
    .selectFrom('stayChange')
    .selectAll()
    .where('stayId', '=', stay.id)
    .orderBy('id')
    .execute();
  return periodsOf(changes, stay.checkOutDate);
}

export async function storePeriods(
  work: Work,
  { id: stayId, eldersUniqueNo }: Row<'stay'>,
  periods: Period[],
): Promise<void> {
  const stale = await work.db.selectFrom('stayPeriod').select('id').where('stayId', '=', stayId).execute();
  for (const { id } of stale) await work.remove('stayPeriod', id);
  await work.insertMany(
    'stayPeriod',
    periods.map((period) => ({ ...period, stayId, eldersUniqueNo })),
  );
}
