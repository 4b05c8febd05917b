import { expect, test } from 'vitest';
import { faultOf } from './database';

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
