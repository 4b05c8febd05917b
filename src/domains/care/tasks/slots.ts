import { isPresent } from '#domains/residents/server';
import type { StayTimeline } from '#domains/residents/server';
import { endOfDay, splitCsv, weekdayOf } from '#platform/shared';
import type { Plan } from '../plans/contract';

export interface Slot {
  eldersUniqueNo: string;
  projectId: string;
  dueAt: string;
}

export const slotKey = ({ eldersUniqueNo, projectId, dueAt }: Slot): string =>
  `${eldersUniqueNo} ${projectId} ${dueAt}`;

/** What is due on a day: never stored, so a leave or a discharge needs to tell nobody. */
export function dueSlots(stay: StayTimeline, versions: readonly Plan[], day: string): Slot[] {
  const weekday = String(weekdayOf(day));
  const begun = versions.filter((plan) => plan.effectiveAt <= endOfDay(day));
  const inForceAt = (moment: string): Plan | undefined => begun.findLast((plan) => plan.effectiveAt <= moment);
  return begun.flatMap((plan) =>
    plan.items
      .filter(({ weekdays }) => !weekdays || splitCsv(weekdays).includes(weekday))
      .flatMap(({ projectId, times }) =>
        splitCsv(times).map((time) => ({ eldersUniqueNo: stay.eldersUniqueNo, projectId, dueAt: `${day} ${time}:00` })),
      )
      .filter(({ dueAt }) => inForceAt(dueAt) === plan && isPresent(stay, dueAt)),
  );
}
