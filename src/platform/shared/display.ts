import { splitCsv } from './collections';
import type { FieldSpec } from './field';
import { regionText } from './region';

/** The words for a coded value, or undefined when the field is not coded. */
export function choiceText({ kind, choices }: FieldSpec, value: unknown): string | undefined {
  if (kind === 'flag') return value ? '是' : '否';
  if (kind === 'region' && typeof value === 'string') return regionText(value);
  if (!choices || typeof value !== 'string') return undefined;
  return splitCsv(value)
    .map((code) => choices[code] ?? code)
    .join(',');
}

export const isPrivate = ({ kind }: FieldSpec): boolean => kind === 'idCard' || kind === 'phone';

/** Keeps the first three and last four digits of each number in the text, and less of a short one. */
export function maskNumber(text: string): string {
  return text.replace(/\d[\d -]{5,}[\dX]/g, (number) => {
    const head = number.length >= 11 ? 3 : 0;
    return number.slice(0, head) + '*'.repeat(number.length - head - 4) + number.slice(-4);
  });
}
