// The yardstick: Fastify and the list's own SQL, with no sign-in, contract, query builder or labels.
import { once } from 'node:events';
import Database from 'better-sqlite3';
import Fastify from 'fastify';

const [{ file, path, statementsByToken }] = await once(process, 'message');
const db = new Database(file, { readonly: true });
const prepared = new Map(
  Object.entries(statementsByToken).map(([token, statements]) => [
    token,
    statements.map(({ sql, parameters }) => ({ statement: db.prepare(sql), parameters })),
  ]),
);
const app = Fastify();
app.get(path, async (request) => {
  const [records, [{ total }]] = prepared
    .get(request.headers['x-access-token'])
    .map(({ statement, parameters }) => statement.all(parameters));
  return { success: true, result: { records, total } };
});
process.send(await app.listen({ port: 0, host: '127.0.0.1' }));
