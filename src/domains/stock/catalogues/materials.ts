// oxlint-disable typescript/explicit-function-return-type -- a query builder's type is its column list
import type { Work } from '#platform/server';
import { Refusal } from '#platform/shared';
import { ensureItem } from './starter-rows';

export function materialsWithUnits({ db }: Pick<Work, 'db'>) {
  return db
    .selectFrom('material')
    .innerJoin('materialDictItem as unit', 'unit.id', 'material.unitId')
    .select(['material.name as materialName', 'unit.name as unit']);
}

export function describeMaterial(work: Work, id: string) {
  return materialsWithUnits(work).select('priceFen').where('material.id', '=', id).executeTakeFirstOrThrow();
}

/** The material behind another domain's item, such as a drug. One of the same name is shared. */
export async function ensureMaterial(
  work: Work,
  wanted: { name: string; category: string; unit: string },
): Promise<string> {
  const { name, category, unit } = wanted;
  await work.lock('catalogue', 'material');
  const known = await materialsWithUnits(work)
    .select('material.id')
    .where('material.name', '=', name)
    .executeTakeFirst();
  if (known && known.unit !== unit)
    throw new Refusal(`物资档案里的「${name}」按“${known.unit}”计数，单位必须相同`, 'unit');
  if (known) return known.id;
  const [categoryId, unitId] = [await ensureItem(work, 'category', category), await ensureItem(work, 'unit', unit)];
  return (await work.insert('material', { name, categoryId, unitId, minimumMilli: 0, priceFen: 0 })).id;
}
