import assert from 'node:assert/strict';
import type { Runtime } from '#platform/server';
import { groupBy, sumOf } from '#platform/shared';
import { MONTHLY_FEN, RESIDENTS, withRuntime } from './home';
import type { Home } from './home';
import { PREPAID_FEN, ROSTER_ROWS } from './load';
import type { Entry, Journal, Load } from './load';
import { yiyang } from './program';

/** The rows that belong to an import or a month end which is only partly stored. */
export interface Halfway {
  rosterRows: number;
  bills: number;
}

/** What was acknowledged is stored once, what was only sent at most once, and nothing else at all. */
function expectOnce(what: string, sent: Entry<{ key: string }>[], stored: string[]): void {
  const [known, found] = [new Set(sent.map(({ key }) => key)), new Set(stored)];
  assert.equal(stored.length - found.size, 0, `${what} stored twice`);
  const lost = sent.filter(({ key, acknowledged }) => acknowledged && !found.has(key));
  assert.deepEqual(lost, [], `${what} acknowledged and lost`);
  assert.deepEqual(
    stored.filter((key) => !known.has(key)),
    [],
    `${what} stored that nobody sent`,
  );
}

/** Each account's balance, as the ledger has it. */
async function balancesOf({ database }: Runtime): Promise<Map<string, number>> {
  const rows = await database.root
    .selectFrom('accountEntry')
    .select((eb) => ['eldersUniqueNo', eb.fn.sum<number>('balanceFen').as('fen')])
    .groupBy('eldersUniqueNo')
    .execute();
  return new Map(rows.map(({ eldersUniqueNo, fen }) => [eldersUniqueNo, fen]));
}

/** Compares the stored rows and files with the journal. No server may be writing to them. */
export async function compare(runtime: Runtime, home: Home, journal: Journal): Promise<Halfway> {
  const { root } = runtime.database;
  const balances = await balancesOf(runtime);

  const receipts = await root.selectFrom('receipt').select(['remark', 'eldersUniqueNo', 'amountFen']).execute();
  expectOnce(
    'payments',
    journal.payments.map((paid) => ({ ...paid, key: `${paid.key} ${paid.eldersUniqueNo} ${paid.amountFen}` })),
    receipts.map((paid) => `${paid.remark} ${paid.eldersUniqueNo} ${paid.amountFen}`),
  );

  const doses = await root.selectFrom('doseRecord').select('reason').execute();
  expectOnce(
    'doses',
    journal.doses,
    doses.map(({ reason }) => reason?.split('；')[0] ?? ''),
  );

  const bills = await root.selectFrom('bill').select(['month', 'eldersUniqueNo', 'totalFen']).execute();
  expectOnce(
    'bills',
    journal.months.flatMap(({ month, acknowledged }) =>
      home.residents.map(({ eldersUniqueNo }) => ({ key: `${month} ${eldersUniqueNo} ${MONTHLY_FEN}`, acknowledged })),
    ),
    bills.map(({ month, eldersUniqueNo, totalFen }) => `${month} ${eldersUniqueNo} ${totalFen}`),
  );

  const billed = groupBy(bills, (bill) => bill.eldersUniqueNo);
  const paid = groupBy(receipts, (receipt) => receipt.eldersUniqueNo);
  for (const { eldersUniqueNo: no } of home.residents) {
    const due = sumOf(paid.get(no) ?? [], ({ amountFen }) => amountFen) - (billed.get(no)?.length ?? 0) * MONTHLY_FEN;
    assert.equal(balances.get(no) ?? 0, due, `the balance of ${no}`);
  }

  const imported = await root
    .selectFrom('elder')
    .leftJoin('stay', 'stay.eldersUniqueNo', 'elder.eldersUniqueNo')
    .select(['idCard', 'elder.eldersUniqueNo', 'stay.id as stayId'])
    .where('idCard', 'like', '990001%')
    .execute();
  const idCards = new Set(imported.map(({ idCard }) => idCard));
  expectOnce(
    'imported rows',
    journal.rosters.flatMap(({ idCards: keys, acknowledged }) => keys.map((key) => ({ key, acknowledged }))),
    imported.map(({ idCard }) => idCard ?? ''),
  );
  const halfWritten = imported.filter((row) => !row.stayId || balances.get(row.eldersUniqueNo) !== PREPAID_FEN);
  assert.deepEqual(halfWritten, [], 'imported rows without their stay or opening balance');

  const { id } = await root.selectFrom('station').select('id').executeTakeFirstOrThrow();
  for (const { path, bytes } of journal.files.filter(({ acknowledged }) => acknowledged))
    assert.ok((await runtime.storage.get(`${id}/${path}`))?.equals(bytes), `the file ${path} is lost or changed`);

  const rowsIn = journal.rosters.map((roster) => roster.idCards.filter((key) => idCards.has(key)));
  return {
    rosterRows: sumOf(rowsIn, ({ length }) => length % ROSTER_ROWS),
    bills: sumOf([...groupBy(bills, ({ month }) => month).values()], ({ length }) => length % RESIDENTS),
  };
}

/**
 * Lets the staff finish, and requires all of their work to be there and `yiyang check` to pass. They may have been
 * told of no failure but the one that is `expected`.
 */
export async function settle(home: Home, load: Load, expected?: RegExp): Promise<string> {
  await load.finish();
  const { instances, told } = load.client;
  for (const instance of instances) await instance.kill();
  assert.deepEqual(
    [...told].filter(([message]) => !expected?.test(message)),
    [],
    'failures that users were told of',
  );
  await withRuntime(home, (runtime) => compare(runtime, home, load.journal));
  await yiyang(home, 'check');
  return Object.entries<unknown[]>({ ...load.journal })
    .map(([kind, { length }]) => `${length} ${kind}`)
    .join(', ');
}
