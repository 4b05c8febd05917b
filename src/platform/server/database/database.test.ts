import { expect, test } from 'vitest';
import { faultOf } from './database';
import { openSqlite } from './sqlite';

// As seen while PostgreSQL restarts.
test.each([
  ['Client has encountered a connection error and is not queryable', undefined, 'unreachable'],
  ['connect ENOENT /run/postgresql/.s.PGSQL.5432', 'ENOENT', 'unreachable'],
  ['write EPIPE', 'EPIPE', 'unreachable'],
  ['the database system is shutting down', '57P03', 'unreachable'],
  ["ENOENT: no such file or directory, open 'a.png'", 'ENOENT', undefined],
])('%s (%s) is %s', (message, code, fault) => {
  expect(faultOf(Object.assign(new Error(message), { code }))).toBe(fault);
});

test("a limit and the first page's offset are part of the statement, and nothing else is", () => {
  const rooms = openSqlite(':memory:').root.selectFrom('room').select('id').where('floor', '=', 0).limit(20);
  expect([rooms.offset(0).compile(), rooms.offset(40).compile()]).toMatchObject([
    { sql: expect.stringMatching(/= \? limit 20 offset 0$/), parameters: [0] },
    { sql: expect.stringMatching(/limit 20 offset \?$/), parameters: [0, 40] },
  ]);
});
