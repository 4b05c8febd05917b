import type { Work } from '#platform/server';
import { FOREVER } from '#platform/shared';
import type { RecordEvent } from './extension-points';
import { LEAVE_KINDS } from './leaves/contract';
import { END_KINDS } from './stays/contract';
import { describeStay, staysOf } from './stays/find-stay';

export async function stayEvents(work: Work, eldersUniqueNo: string): Promise<RecordEvent[]> {
  const events: RecordEvent[] = [];
  for (const stay of await staysOf(work, eldersUniqueNo)) {
    const { periods } = await describeStay(work, stay);
    const arrival = stay.trialUntil ? '试住' : '入住';
    periods.forEach(({ fromDate, bed, careGrade, agreedBy }, index) => {
      const previous = periods[index - 1];
      const title = !previous ? arrival : previous.bed === bed ? '变更等级或价格' : '换床';
      events.push({ at: fromDate, title, detail: [bed, careGrade].filter(Boolean).join('，'), by: agreedBy });
    });
    if (stay.trialUntil && stay.trialUntil !== FOREVER)
      events.push({ at: stay.trialUntil, title: '正式入住', detail: null, by: '' });
    if (stay.careEndsAt && stay.endKind)
      events.push({ at: stay.careEndsAt, title: END_KINDS[stay.endKind], detail: stay.endReason, by: '' });
  }
  const leaves = await work.db.selectFrom('leave').selectAll().where('eldersUniqueNo', '=', eldersUniqueNo).execute();
  for (const { leftAt, returnedAt, kind, reason, createByName } of leaves) {
    events.push({ at: leftAt, title: `请假${LEAVE_KINDS[kind]}`, detail: reason, by: createByName });
    if (returnedAt) events.push({ at: returnedAt, title: '请假结束', detail: null, by: '' });
  }
  return events;
}
