import { expect, test } from 'vitest';
import { Refusal } from '#platform/shared';
import { stationRows, useServer } from '#testing';
import { migrate } from '../database/migrate';
import { attempt, Runner, systemActor } from '../index';

const server = useServer();

async function newRunner() {
  const { id } = await server.newStation();
  return { runner: new Runner(server.runtime, systemActor(id)), rows: () => stationRows(server.runtime, id) };
}
const build = (work, name = 'A') => work.insert('building', { name });
const buildAndRefuse = async (work) => Promise.reject(new Refusal(`不行 ${(await build(work, 'B')).name}`));

test('misuse throws, and neither that, a refusal nor a rehearsal writes anything', async () => {
  const { runner, rows } = await newRunner();
  const before = await rows();
  const [{ id }] = before.dataLog;
  await expect(runner.write(() => runner.read(async () => 1))).rejects.toThrow('inside its own transaction');
  await expect(runner.read(build)).rejects.toThrow('only reads');
  await expect(runner.write((work) => work.update('dataLog', id, { after: null }))).rejects.toThrow('append-only');
  await expect(runner.write((work) => work.remove('dataLog', id))).rejects.toThrow('append-only');
  await expect(runner.write(buildAndRefuse)).rejects.toThrow('不行 B');
  expect(await runner.rehearse(build)).toMatchObject({ name: 'A' });
  expect(await rows()).toEqual(before);
});

test('a refused item is undone while its batch goes on', async () => {
  const { runner, rows } = await newRunner();
  await runner.write((work) => attempt(work, buildAndRefuse).then(() => attempt(work, build)));
  expect((await rows()).building).toMatchObject([{ name: 'A' }]);
});

test('the data log keeps who, when, before and after, and no password hash', async () => {
  const { runner, rows } = await newRunner();
  const { id } = await runner.write(build);
  await runner.write((work) => work.update('building', id, { name: 'B' }));
  await runner.write((work) => work.remove('building', id));
  const { dataLog } = await rows();
  const entries = dataLog.filter((entry) => entry.dataId === id);
  expect(entries.map(({ before, after }) => [before, after].map((row) => JSON.parse(row)?.name))).toEqual([
    [undefined, 'A'],
    ['A', 'B'],
    ['B', undefined],
  ]);
  expect(entries[2]).toMatchObject({ dataVersion: 3, createBy: 'system', createTime: server.now });
  expect(dataLog.map((entry) => entry.dataTable)).toContain('user');
  expect(JSON.stringify(dataLog)).not.toMatch(/passwordHash|argon2/);
});

test('a failed migration leaves nothing, and a database from a newer version is refused', async () => {
  const { database, registry } = server.runtime;
  const up = (schema) => schema.createTable('half', {}).then(() => schema.run('not sql'));
  const migrations = registry.domains.flatMap((domain) => domain.migrations ?? []).sort((a, b) => a.number - b.number);
  const broken = { number: migrations.length + 1, name: 'broken', up };
  await expect(migrate(database, [...migrations, broken])).rejects.toThrow('syntax error');
  expect((await database.root.introspection.getTables()).map(({ name }) => name)).not.toContain('half');
  await expect(migrate(database, migrations.slice(0, 2))).rejects.toThrow('更新版本');
});
