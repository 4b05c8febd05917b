import type { StationRow, TableSpecs } from '#platform/server';
import type { VitalKind, VitalLevel } from './readings/kinds';

declare global {
  interface DatabaseTables {
    vitalReading: StationRow & {
      eldersUniqueNo: string;
      kind: VitalKind;
      /** JSON, because some measures have decimals. */
      values: string;
      summary: string;
      level: VitalLevel;
      measuredAt: string;
    };
    vitalRetraction: StationRow & { readingId: string; reason: string };
  }
}

export const tables: TableSpecs = {
  vitalReading: { title: '体征', appendOnly: true },
  vitalRetraction: { title: '体征作废', appendOnly: true },
};
