// oxlint-disable typescript/explicit-function-return-type -- a query builder's type is its column list
import { who } from '#domains/residents/server';
import { joinedText } from '#platform/server';
import type { Work } from '#platform/server';
import type { DoseOutcome } from './contract';

/** The standing outcome of each slot. */
export function doseRows(work: Work) {
  return work.db
    .selectFrom('doseRecord as record')
    .innerJoin('medOrder', 'medOrder.id', 'record.orderId')
    .innerJoin('drug', 'drug.id', 'medOrder.drugId')
    .innerJoin(who(work), 'who.eldersUniqueNo', 'record.eldersUniqueNo')
    .selectAll('who')
    .select(['record.id', 'record.dueAt', 'record.reason', 'record.doneAt', 'record.createByName', 'record.createTime'])
    .select(['witnessName', 'scanned', 'shortMilli', 'doseMilli', 'unit'])
    .select((eb) => [
      eb.ref('record.outcome').$castTo<DoseOutcome>().as('outcome'),
      joinedText(' ', [eb.ref('drug.name'), eb.ref('drug.strength')]).as('drug'),
    ])
    .where('record.outcome', 'is not', null)
    .where((outer) =>
      outer.not(
        outer.exists(
          outer
            .selectFrom('doseRecord as newer')
            .select('newer.id')
            .whereRef('newer.eldersUniqueNo', '=', 'record.eldersUniqueNo')
            .whereRef('newer.dueAt', '=', 'record.dueAt')
            .whereRef('newer.orderId', '=', 'record.orderId')
            .whereRef('newer.sequence', '>', 'record.sequence'),
        ),
      ),
    );
}
