import { DatePicker } from 'antd';
import dayjs from 'dayjs';
import type { ReactNode } from 'react';
import type { Field, Fields } from '#platform/shared';
import { ChoiceSelect, ChoicesSelect, ReferenceSelect } from '../forms/selects';

export type Filters = Record<string, string | null | undefined>;

interface Props {
  filters: Filters;
  onChange: (changes: Filters) => void;
}

const dayOrNull = (text: string | null | undefined): dayjs.Dayjs | null => (text ? dayjs(text) : null);

function Filter({ name, field, filters, onChange }: Props & { name: string; field: Field }): ReactNode {
  const { spec } = field.optional();
  if (spec.kind === 'day' || spec.kind === 'moment') {
    return (
      <DatePicker.RangePicker
        className="range-filter"
        allowEmpty
        placeholder={[`${spec.label}从`, '到']}
        value={[dayOrNull(filters[`${name}_begin`]), dayOrNull(filters[`${name}_end`])]}
        onChange={(_, [begin, end]) => onChange({ [`${name}_begin`]: begin, [`${name}_end`]: end })}
      />
    );
  }
  const props = {
    className: 'select-filter',
    placeholder: spec.label,
    'aria-label': `按${spec.label}筛选`,
    value: filters[name],
    onChange: (value: string | null) => onChange({ [name]: value }),
  };
  if (spec.kind === 'flag')
    return <ChoiceSelect {...props} spec={{ ...spec, choices: { 1: `${spec.label}：是`, 0: `${spec.label}：否` } }} />;
  return (spec.reference ?? spec.dictionary) ? (
    <ReferenceSelect {...props} spec={spec} />
  ) : (
    <ChoicesSelect {...props} spec={spec} />
  );
}

/** A control for each column that is declared with `filter`. */
export function ListFilters({ columns, ...props }: Props & { columns: Fields }): ReactNode {
  return Object.entries(columns).map(
    ([name, field]) => field.spec.filter && <Filter key={name} name={name} field={field} {...props} />,
  );
}
