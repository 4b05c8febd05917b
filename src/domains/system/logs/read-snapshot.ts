import { registryOf } from '#platform/server';
import type { Work } from '#platform/server';
import { choiceText, formatYuan, groupBy, maskNumber } from '#platform/shared';
import type { FieldSpec } from '#platform/shared';
import { ruleTargets } from '../data-rules/ruled-lists';
import { COLUMN_TITLES } from './column-titles';
import type { LoggedVersion } from './contract';

const BOOKKEEPING = [
  'id',
  'stationId',
  'version',
  'createBy',
  'createByName',
  'createTime',
  'updateBy',
  'updateTime',
  'pinyin',
  'initials',
];

/** Mobile and ID numbers, wherever in a value they stand. */
const PRIVATE_NUMBER = /(?<![\w.])(1\d{10}|\d{15}|\d{17}[\dX])(?![\w.])/g;

export interface Snapshot {
  dataContent: string;
  lines: LoggedVersion['lines'];
}

/** Many forms have a `name`, so a column that no list shows takes the title that most of them give it. */
function commonest(specs: FieldSpec[]): FieldSpec | undefined {
  return [...groupBy(specs, ({ label }) => label).values()].sort((a, b) => b.length - a.length)[0]?.[0];
}

function textOf(value: unknown, spec: FieldSpec | undefined): string {
  if (value === null) return '';
  if (typeof value === 'number' && spec?.kind === 'money') return `${formatYuan(value)} 元`;
  return (spec && choiceText(spec, value)) ?? (typeof value === 'string' ? value : JSON.stringify(value));
}

/** Reads logged rows with private numbers masked, and each column under the title that screens give it. */
export function snapshotReader(work: Work): (table: string, json: string | null) => Snapshot {
  const listsByTable = groupBy(ruleTargets(work), ({ table }) => table);
  const fieldsByName = groupBy(registryOf(work).fields, ([name]) => name);

  function specOf(table: string, name: string, value: unknown): FieldSpec | undefined {
    const listed = listsByTable.get(table)?.find(({ list }) => list.columns[name])?.list.columns[name]?.spec;
    const namesakes = fieldsByName.get(name)?.map(([, { spec }]) => spec) ?? [];
    return (
      listed ??
      namesakes.find(({ choices = {} }) => Object.hasOwn(choices, String(value))) ??
      commonest(namesakes.filter(({ choices }) => !choices))
    );
  }

  function masked(name: string, value: unknown): unknown {
    if (typeof value !== 'string') return value;
    const isNumber =
      name === 'otherDocument' || fieldsByName.get(name)?.some(([, { spec }]) => /idCard|phone/.test(spec.kind));
    return isNumber ? maskNumber(value) : value.replace(PRIVATE_NUMBER, maskNumber);
  }

  return (table, json) => {
    const row = JSON.parse(json ?? '{}', masked) as Record<string, unknown>;
    const lines = Object.entries(row)
      .filter(([name]) => !BOOKKEEPING.includes(name))
      .map(([name, value]) => {
        const spec = specOf(table, name, value);
        return { name, label: spec?.label ?? COLUMN_TITLES[name] ?? name, text: textOf(value, spec) };
      });
    return { dataContent: JSON.stringify(row), lines };
  };
}
