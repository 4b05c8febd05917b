import { allergiesOf, findNamedResident, lockElder, recordAllergy, substancesIn, who } from '#domains/residents/server';
import { importRoutes, listRoutes, route } from '#platform/server';
import type { Importer, Route, Work } from '#platform/server';
import { endOfDay, Refusal, startOfDay } from '#platform/shared';
import type { NoFields } from '#platform/shared';
import { currentOrders } from '../orders/find-orders';
import { writeOrder } from '../orders/write-order';
import { allergyImport, checkAllergy, importedAllergyList, orderImport } from './contract';
import { findNamedDrug } from './find-named';

const repeats = (row: object): { key: string; repeatIsSkipped: true }[] => [
  { key: JSON.stringify(row), repeatIsSkipped: true },
];

/** An imported allergy warns at once. Waiting for its check would be the unsafe side. */
const allergyImporter: Importer<typeof allergyImport.columns, NoFields> = {
  kind: 'allergies',
  call: allergyImport,
  identity: 'substance',
  claims: repeats,
  async write(work, row) {
    const { eldersUniqueNo } = await lockElder(work, await findNamedResident(work, row));
    const known = (await allergiesOf(work, eldersUniqueNo)).map(({ substance }) => substance);
    const named = substancesIn(row.substance);
    const added = named.filter((substance) => !known.includes(substance));
    if (added.length === 0) return { skipped: named.length > 0 ? '档案里已有，未改动' : '没有过敏' };
    const { kind, reaction, severity } = row;
    for (const substance of added) {
      await recordAllergy(work, { eldersUniqueNo, substance, kind, reaction, severity });
      await work.insert('importedAllergy', { eldersUniqueNo, substance });
    }
    return {};
  },
};

const orderImporter: Importer<typeof orderImport.columns, NoFields> = {
  kind: 'orders',
  call: orderImport,
  identity: 'drugName',
  claims: repeats,
  async write(work, row) {
    const { startsOn, endsOn, frequency, doseMilli, times, weekdays, meal } = row;
    if (frequency === 'st') throw new Refusal('临时医嘱不导入，需要时请医生另开');
    if (!startsOn && (frequency === 'qod' || (frequency === 'qw' && !weekdays)))
      throw new Refusal('隔日和每周一次的医嘱要填开始日期，否则不知道哪天服药');
    const { eldersUniqueNo } = await lockElder(work, await findNamedResident(work, row));
    const { id: drugId } = await findNamedDrug(work, row.drugName, row.strength);
    const isTwin = (order: {
      drugId: string;
      frequency: string;
      doseMilli: number;
      meal: string | null;
      times: string | null;
    }): boolean =>
      order.drugId === drugId &&
      order.frequency === frequency &&
      order.doseMilli === doseMilli &&
      order.meal === meal &&
      (!times || !order.times || order.times === times);
    if ((await currentOrders(work, eldersUniqueNo)).some(isTwin)) return { skipped: '已有这条医嘱，未改动' };
    const before = await work.db
      .selectFrom('medOrder')
      .selectAll()
      .where((eb) => eb.and({ eldersUniqueNo, isImported: 1 }))
      .execute();
    // Importing the old file again must not bring back what a doctor has since changed or stopped.
    if (before.some((order) => order.checkedAt && isTwin(order)))
      return { skipped: '这条医嘱导入过，之后已更改或停止' };
    const span = { startsAt: startsOn && startOfDay(startsOn), endsAt: endsOn && endOfDay(endsOn) };
    await writeOrder(
      work,
      { ...row, ...span, eldersUniqueNo, drugId, overrideReason: null },
      { importedFrom: row.prescriber ?? '导入' },
    );
    return {};
  },
};

async function markChecked(work: Work, { id }: { id: string }): Promise<void> {
  const { checkedAt, version } = await work.get('importedAllergy', id);
  if (!checkedAt)
    await work.update('importedAllergy', id, { checkedAt: work.now, checkedByName: work.actor.realname }, version);
}

export const medicationImportRoutes: Route[] = [
  ...importRoutes(allergyImporter),
  ...importRoutes(orderImporter),
  route(checkAllergy, markChecked),
  ...listRoutes(importedAllergyList, (work) =>
    work.db
      .selectFrom('importedAllergy')
      .innerJoin(who(work), 'who.eldersUniqueNo', 'importedAllergy.eldersUniqueNo')
      .innerJoin('elder', 'elder.eldersUniqueNo', 'importedAllergy.eldersUniqueNo')
      .selectAll('who')
      .select(['importedAllergy.id', 'substance', 'allergies', 'checkedByName', 'checkedAt'])
      .select((eb) =>
        eb
          .case()
          .when('checkedAt', 'is', null)
          .then('unchecked')
          .else('checked')
          .end()
          .$castTo<'unchecked' | 'checked'>()
          .as('state'),
      ),
  ),
];
