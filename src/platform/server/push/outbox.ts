import type { Push } from '#platform/shared';
import { repeat } from '../repeat';
import type { Stop } from '../repeat';
import type { Runtime } from '../runtime';
import { Work } from '../work/work';
import type { Audience, Delivery, PushHub } from './push-hub';

const BATCH = 200;

/** Tells the audience's screens in this station, once this transaction has committed. */
export async function push(work: Work, audience: Audience, message: Push): Promise<void> {
  const delivery: Delivery = { audience, message };
  await work.insert('outbox', { channel: 'push', payload: JSON.stringify(delivery) });
  const { runtime, afterCommit } = Work.contextOf(work);
  afterCommit.add(() => runtime.signals.emit('outbox'));
}

/** Delivers at least once. The poll picks up what another process wrote, or a crash left behind. */
export function startOutbox(runtime: Runtime, hub: PushHub): Stop {
  const { root } = runtime.database;
  return repeat(runtime, { name: 'outbox', everyMs: 1000, signal: 'outbox' }, async () => {
    const rows = await root
      .selectFrom('outbox')
      .select(['id', 'stationId', 'payload'])
      .orderBy('id')
      .limit(BATCH)
      .execute();
    if (rows.length === 0) return;
    await hub.deliver(rows.map(({ stationId, payload }) => ({ stationId, ...(JSON.parse(payload) as Delivery) })));
    const ids = rows.map((row) => row.id);
    await root.deleteFrom('outbox').where('id', 'in', ids).execute();
    if (rows.length === BATCH) setImmediate(() => runtime.signals.emit('outbox'));
  });
}
