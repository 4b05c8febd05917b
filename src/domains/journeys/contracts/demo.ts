import { demoElderNo, demoIndexes, staysOf } from '#domains/residents/server';
import type { DemoStep } from '#domains/system/server';
import { makeContract, suggestContract } from './make-contract';

/** The first floor's contracts. They await signing, since the demo invents no signed paper. */
export function contractsDemo(now: string): DemoStep[] {
  return demoIndexes(12).map((index) => async (as) => {
    const eldersUniqueNo = await demoElderNo(as('reception', now), index);
    const [stay] = await staysOf(as('reception', now), eldersUniqueNo);
    const work = as('reception', `${stay?.checkInDate} 11:00:00`);
    const template = await work.db
      .selectFrom('fileTemplate')
      .select('id')
      .where('kind', '=', 'contract')
      .executeTakeFirstOrThrow();
    await makeContract(work, {
      eldersUniqueNo,
      templateId: template.id,
      ...(await suggestContract(work, { eldersUniqueNo })),
    });
  });
}
