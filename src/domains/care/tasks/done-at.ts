import { checkBackdating } from '#platform/server';
import type { Work } from '#platform/server';
import { addMinutes, earlier, Refusal } from '#platform/shared';

/** How long a phone may have been out of reach before its records count as backdated. */
const OFFLINE_MINUTES = 24 * 60;
const CLOCK_SLACK_MINUTES = 5;

/** When something was done: now, unless it waited on a phone or is entered late. */
export function doneAtOf(work: Work, given: string | null): string {
  if (!given) return work.now;
  if (given > addMinutes(work.now, CLOCK_SLACK_MINUTES)) throw new Refusal('实际时间不能晚于现在', 'doneAt');
  if (given < addMinutes(work.now, -OFFLINE_MINUTES)) checkBackdating(work, given, 'doneAt');
  return earlier(given, work.now);
}
