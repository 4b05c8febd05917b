import type { TestStation } from './test-station';

type Ask = (path: string, input: object) => Promise<{ id: string }>;

export async function fillNursing(ask: Ask, station: TestStation, mark: string): Promise<void> {
  const leaderId = station.as('carer').userId;
  const beds = [{ bedId: await station.bed(`${mark}-101-1`) }];
  await ask('/nursingTerm/term/add', { name: mark, leaderId, members: [], beds });
  await ask('/nursingTerm/wardPhone/add', { name: mark });
}
