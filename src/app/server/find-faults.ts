import { listStations } from '#domains/system/server';
import { anonymousActor, Runner, systemActor } from '#platform/server';
import type { Runtime } from '#platform/server';

/** What the database engine and each domain find wrong, in every station. */
export async function findFaults(runtime: Runtime): Promise<string[]> {
  const faults = await runtime.database.findDamage();
  for (const station of await new Runner(runtime, anonymousActor()).read(listStations)) {
    const runner = new Runner(runtime, systemActor(station.id));
    for (const { check } of runtime.registry.domains) {
      const found = check ? await runner.read(check) : [];
      faults.push(...found.map((fault) => `${station.companyName}：${fault}`));
    }
  }
  return faults;
}
