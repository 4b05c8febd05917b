import { listRoutes, optionsOf, removeUnused, route } from '#platform/server';
import type { Route, Work } from '#platform/server';
import { Refusal } from '#platform/shared';
import { addModel, deleteModel, editModel, modelList, modelOptions, tryMapping } from './contract';
import { describeMessage, readMessage } from './read-message';

async function claimName(work: Work, name: string, id = ''): Promise<void> {
  await work.lock('deviceModelName', name);
  const twins = work.db.selectFrom('deviceModel').select('id').where('name', '=', name).where('id', '!=', id);
  if (await twins.executeTakeFirst()) throw new Refusal(`已经有叫「${name}」的型号`, 'name');
}

export const modelRoutes: Route[] = [
  ...listRoutes(modelList, ({ db }) =>
    db
      .selectFrom('deviceModel')
      .select(['id', 'name', 'vendor', 'mapping', 'version'])
      .select((eb) =>
        eb
          .selectFrom('device')
          .select(eb.fn.countAll<number>().as('count'))
          .whereRef('device.modelId', '=', 'deviceModel.id')
          .$asScalar()
          .$notNull()
          .as('deviceCount'),
      ),
  ),
  route(modelOptions, (work) => optionsOf(work, 'deviceModel')),
  route(addModel, async (work, { rules, ...facts }) => {
    await claimName(work, facts.name);
    return work.insert('deviceModel', { ...facts, mapping: JSON.stringify(rules) });
  }),
  route(editModel, async (work, { id, version, rules, ...facts }) => {
    if (facts.name) await claimName(work, facts.name, id);
    return work.update('deviceModel', id, { ...facts, mapping: JSON.stringify(rules) }, version);
  }),
  route(deleteModel, (work, { id }) => removeUnused(work, 'deviceModel', id)),
  route(tryMapping, async (_work, { rules, sample }) => {
    const { message, problems } = readMessage(Buffer.from(sample), rules);
    return { summary: message ? describeMessage(message) : null, problems };
  }),
];
