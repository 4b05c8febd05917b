// oxlint-disable typescript/explicit-function-return-type -- a query builder's type is its column list
import { who } from '#domains/residents/server';
import type { Work } from '#platform/server';
import { linkRows } from '../links/link-rows';

export function noticeRows({ db }: Work) {
  return db
    .selectFrom('familyNotice')
    .selectAll()
    .select((eb) => {
      const copies = eb.selectFrom('noticeCopy').whereRef('noticeId', '=', 'familyNotice.id');
      const count = copies.select(eb.fn.countAll<number>().as('count'));
      const state = eb
        .case()
        .when('withdrawnAt', 'is not', null)
        .then('withdrawn' as const)
        .when('mustSign', '=', 0)
        .then('told' as const)
        .when(eb.exists(copies.select('noticeCopy.id').where('signedAt', 'is', null)))
        .then('waiting' as const)
        .else('signed' as const)
        .end();
      return [
        count.$asScalar().as('copies'),
        count.where('signedAt', 'is not', null).$asScalar().as('signed'),
        state.as('state'),
      ];
    });
}

export function copyRows(work: Work, { noticeId }: { noticeId: string }) {
  const links = work.db
    .selectFrom(linkRows(work).where('subject', '=', noticeId).as('own'))
    .select('own.eldersUniqueNo');
  return work.db
    .selectFrom('noticeCopy')
    .innerJoin(who(work), 'who.eldersUniqueNo', 'noticeCopy.eldersUniqueNo')
    .selectAll('who')
    .select(['id', 'signerName', 'signedAt', 'signedHow'])
    .select((eb) =>
      eb
        .case()
        .when('signedAt', 'is not', null)
        .then('signed' as const)
        .when('who.eldersUniqueNo', 'in', links.where('readAt', 'is not', null))
        .then('read' as const)
        .when('who.eldersUniqueNo', 'in', links.where('state', '=', 'sent'))
        .then('unread' as const)
        .else('unreached' as const)
        .end()
        .as('state'),
    )
    .where('noticeId', '=', noticeId);
}
