import { sql } from 'kysely';
import type { Expression, RawBuilder } from 'kysely';

// The few expressions that Kysely's builder cannot write, in a form that both databases read alike.

/** Null if any part is null. */
export function joinedText<T extends string | null = string>(
  separator: string,
  parts: readonly Expression<string | null>[],
): RawBuilder<T> {
  return sql<T>`(${sql.join(parts, sql` || ${sql.lit(separator)} || `)})`;
}

/** Whole years from a birthday to a day, so that a list can filter and sort by age. */
export function yearsUntil(birthday: Expression<string | null>, day: string): RawBuilder<number | null> {
  const today = Number(day.replaceAll('-', ''));
  return sql`((cast(${today} as integer) - cast(replace(${birthday}, '-', '') as integer)) / 10000)`;
}

/** A sum that is zero, not null, over no rows. */
export function totalOf(amount: Expression<number | null>): RawBuilder<number> {
  return sql<number>`coalesce(sum(${amount}), 0)`;
}

export type TextMatch = 'contains' | 'startsWith' | 'endsWith';

/** Ignores letter case, and takes `%` and `_` as themselves. */
export function matchesText(text: Expression<unknown>, match: TextMatch, wanted: string): RawBuilder<boolean> {
  const literal = wanted.replace(/[\\%_]/g, '\\$&');
  const pattern = `${match === 'startsWith' ? '' : '%'}${literal}${match === 'endsWith' ? '' : '%'}`;
  return sql<boolean>`lower(${text}) like lower(${pattern}) escape '\\'`;
}
