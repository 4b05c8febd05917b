import { MILLI } from '#platform/shared';
import type { Fields, FieldSpec } from '#platform/shared';
import { writeSheets } from './off-thread';
import type { Cell, SheetColumn } from './sheet';

const WIDTHS: Partial<Record<FieldSpec['kind'], number>> = { idCard: 22, moment: 21, longText: 40 };

export function sheetColumn({ label, kind }: FieldSpec): SheetColumn {
  const format = kind === 'money' ? 'money' : kind === 'integer' || kind === 'quantity' ? 'plain' : 'text';
  return { header: label, width: WIDTHS[kind] ?? 15, format };
}

export function cellOf(row: Record<string, unknown>, name: string, { kind }: FieldSpec): Cell {
  const value = row[`${name}_dictText`] ?? row[name];
  if (typeof value === 'number') return kind === 'money' ? value / 100 : kind === 'quantity' ? value / MILLI : value;
  return typeof value === 'string' ? value : null;
}

/** A list's rows as people read them: names for codes, yuan for fen. */
export function workbookOf(title: string, columns: Fields, rows: Record<string, unknown>[]): Promise<Buffer> {
  const shown = Object.entries(columns).filter(([, { spec }]) => spec.show !== 'internal' && spec.kind !== 'image');
  return writeSheets([
    {
      name: title,
      columns: shown.map(([, { spec }]) => sheetColumn(spec)),
      rows: rows.map((row) => shown.map(([name, { spec }]) => cellOf(row, name, spec))),
    },
  ]);
}
