import { push } from '#platform/server';
import type { Row, Work } from '#platform/server';
import { ALARM_PUSH, handleAlarms } from '../handling/contract';

/** Every handler's screen asks again once the transaction has committed, and the answer says whether to sound. */
export function announce(work: Work, { id, title }: Row<'alarm'>): Promise<void> {
  return push(work, handleAlarms, { cmd: ALARM_PUSH, msgId: id, msgTxt: title });
}
