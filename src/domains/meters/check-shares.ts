import type { Work } from '#platform/server';

export async function checkShares({ db }: Work): Promise<string[]> {
  const wrong = await db
    .selectFrom('meterShare as share')
    .leftJoin('charge', (join) =>
      join
        .on('charge.sourceType', '=', 'meterShare')
        .onRef('charge.sourceId', '=', 'share.id')
        .on('charge.reversesId', 'is', null),
    )
    .select('share.eldersUniqueNo')
    .where((eb) => eb('charge.id', 'is', null).or('charge.amountFen', '<>', eb.ref('share.amountFen')))
    .execute();
  return wrong.map(({ eldersUniqueNo }) => `长者 ${eldersUniqueNo} 有一笔水电费与抄表的分摊不符`);
}
