import type { Work } from './work';

/** The station's next number in a series, or the last of the next `count`. A rolled-back action gives its number back, so there are no gaps. */
export async function nextNumber(work: Work, name: string, count = 1): Promise<number> {
  await work.lock('counter', name);
  const counter = await work.db
    .selectFrom('counter')
    .select(['id', 'value'])
    .where('name', '=', name)
    .executeTakeFirst();
  const value = (counter?.value ?? 0) + count;
  if (counter) await work.update('counter', counter.id, { value });
  else await work.insert('counter', { name, value });
  return value;
}
