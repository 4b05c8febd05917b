import { residentsOn, who } from '#domains/residents/server';
import { listRoutes, route } from '#platform/server';
import type { Route } from '#platform/server';
import { refusingAt, startOfDay } from '#platform/shared';
import { addReading, addReadings, readingList, retractReading, vitalsSheet } from './contract';
import { recordReading, retract, viewReading } from './record-reading';

export const readingRoutes: Route[] = [
  route(addReading, recordReading),
  route(addReadings, async (work, { readings }) => {
    const stored = [];
    for (const [index, reading] of readings.entries())
      stored.push(await refusingAt(`readings.${index}`, () => recordReading(work, reading)));
    return stored;
  }),
  route(retractReading, retract),
  ...listRoutes(readingList, (work) =>
    work.db
      .selectFrom('vitalReading as reading')
      .innerJoin(who(work), 'who.eldersUniqueNo', 'reading.eldersUniqueNo')
      .leftJoin('vitalRetraction', 'vitalRetraction.readingId', 'reading.id')
      .selectAll('who')
      .select(['reading.id', 'measuredAt', 'kind', 'summary', 'level', 'reading.createByName', 'reason as retracted']),
  ),
  route(vitalsSheet, async (work) => {
    const housed = (await residentsOn(work, work.today)).filter(
      ({ stay }) => !stay.careEndsAt || stay.careEndsAt > work.now,
    );
    const readings = await work.db
      .selectFrom('vitalReading as reading')
      .leftJoin('vitalRetraction', 'vitalRetraction.readingId', 'reading.id')
      .selectAll('reading')
      .where('measuredAt', '>=', startOfDay(work.today))
      .where('vitalRetraction.id', 'is', null)
      .orderBy('measuredAt')
      .orderBy('reading.id')
      .execute();
    return { residents: housed.map(({ resident }) => resident), readings: readings.map(viewReading) };
  }),
];
