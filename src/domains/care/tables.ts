import type { StationRow, TableSpecs } from '#platform/server';
import type { Values } from '#platform/shared';
import type { PlanItem } from './plans/contract';
import type { projects } from './projects/contract';
import type { Outcome } from './tasks/contract';

declare global {
  interface DatabaseTables {
    careProject: StationRow & Values<typeof projects.fields>;
    /** One immutable version. The latest entered of those in effect is in force. */
    carePlan: StationRow & { stayId: string; eldersUniqueNo: string; effectiveAt: string; remark: string | null };
    carePlanItem: StationRow & PlanItem & { planId: string };
    /** What a person recorded for a slot. The highest `sequence` stands, and a null outcome is an undo. */
    careRecord: StationRow & {
      eldersUniqueNo: string;
      projectId: string;
      dueAt: string;
      sequence: number;
      outcome: Outcome | null;
      reason: string | null;
    };
  }
}

export const tables: TableSpecs = {
  careProject: { title: '护理项目' },
  carePlan: { title: '护理计划', appendOnly: true },
  carePlanItem: { title: '护理计划', appendOnly: true },
  careRecord: { title: '护理', appendOnly: true },
};
