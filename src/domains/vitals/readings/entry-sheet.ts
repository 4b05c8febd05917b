import { Refusal } from '#platform/shared';
import { judgeReading } from './judge-reading';
import { VITAL_KINDS } from './kinds';
import type { KindSpec, Measure, VitalKind, VitalLevel } from './kinds';

export interface SheetColumn {
  kind: VitalKind;
  name: string;
  measure: Measure;
  unit: string;
}

/** What has been typed for one resident, by `cellKey`. */
export type TypedRow = Readonly<Record<string, string>>;

export interface TypedReading {
  kind: VitalKind;
  values: Record<string, number>;
  cells: string[];
  level?: VitalLevel;
  problem?: string;
}

export const COLUMNS: SheetColumn[] = Object.entries<KindSpec>(VITAL_KINDS).flatMap(([kind, { measures, unit }]) =>
  Object.entries(measures).map(([name, measure]) => ({ kind: kind as VitalKind, name, measure, unit })),
);

export const cellKey = ({ kind, name }: SheetColumn): string => `${kind}.${name}`;

function judge(kind: VitalKind, columns: SheetColumn[], row: TypedRow): TypedReading {
  const texts = columns.map((column) => (row[cellKey(column)] ?? '').normalize('NFKC').replace('。', '.').trim());
  const reading = {
    kind,
    cells: columns.map(cellKey),
    values: Object.fromEntries(columns.map(({ name }, index) => [name, Number(texts[index])])),
  };
  const unreadable = columns.find((_, index) => !/^\d+(\.\d*)?$/.test(texts[index] ?? ''));
  if (unreadable) return { ...reading, problem: `${unreadable.measure.label}请填数字` };
  try {
    return { ...reading, level: judgeReading(kind, reading.values).level };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { ...reading, problem: error.message };
  }
}

/** A row's cells as readings, judged by the server's own rule. */
export function readingsOf(row: TypedRow = {}): TypedReading[] {
  return Object.entries<KindSpec>(VITAL_KINDS).flatMap(([kind, { oneOf }]) => {
    const filled = COLUMNS.filter((column) => column.kind === kind && row[cellKey(column)]?.trim());
    const groups = oneOf ? filled.map((column) => [column]) : [filled];
    return groups.filter((group) => group.length > 0).map((group) => judge(kind as VitalKind, group, row));
  });
}
