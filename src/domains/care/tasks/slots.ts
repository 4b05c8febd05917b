import { isPresent } from '#domains/residents/server';
import type { StayTimeline } from '#domains/residents/server';
import { endOfDay, splitCsv, weekdayOf } from '#platform/shared';
import type { Plan } from '../plans/contract';
import { timesOf } from '../plans/timing';
import type { Slot } from './contract';

/** What is due on a day: never stored, so a leave or a discharge needs to tell nobody. */
export function dueSlots(stay: StayTimeline, versions: readonly Plan[], day: string): Slot[] {
  const weekday = String(weekdayOf(day));
  const begun = versions.filter((plan) => plan.effectiveAt <= endOfDay(day));
  const inForceAt = (moment: string): Plan | undefined => begun.findLast((plan) => plan.effectiveAt <= moment);
  return begun.flatMap((plan) =>
    plan.items
      .filter(({ weekdays }) => !weekdays || splitCsv(weekdays).includes(weekday))
      .flatMap((item) =>
        timesOf(item).map((time) => ({
          eldersUniqueNo: stay.eldersUniqueNo,
          projectId: item.projectId,
          dueAt: `${day} ${time}:00`,
        })),
      )
      .filter(({ dueAt }) => inForceAt(dueAt) === plan && isPresent(stay, dueAt)),
  );
}
