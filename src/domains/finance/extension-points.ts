import type { Work } from '#platform/server';
import { extensionPoint } from '#platform/shared';

export interface MonthEndGap {
  eldersUniqueNo: string;
  /** Such as `电表未抄`. */
  flag: string;
}

/** What a higher domain still has to enter before these elders' month is issued. */
export const monthEndGaps =
  extensionPoint<(work: Work, month: string, elders: string[]) => Promise<MonthEndGap[]>>('month-end-gaps');
