import { Tag } from 'antd';
import type { ReactNode } from 'react';
import { choiceText, formatQuantity } from '#platform/shared';
import type { FieldSpec } from '#platform/shared';
import { Money } from '../parts/Money';

/** A value as people read it: words for codes, yuan for fen. `text` is the name of what it refers to. */
export function FieldValue({ spec, value, text }: { spec: FieldSpec; value: unknown; text?: unknown }): ReactNode {
  if (typeof value !== 'string' && typeof value !== 'number') return <span className="quiet no-value">—</span>;
  if (spec.kind === 'money') return <Money fen={Number(value)} />;
  if (spec.kind === 'quantity') return formatQuantity(Number(value));
  if (spec.kind === 'moment') return String(value).slice(0, 16);
  const shown = typeof text === 'string' ? text : (choiceText(spec, value) ?? String(value));
  if (spec.tones?.[value]) return <Tag color={spec.tones[value]}>{shown}</Tag>;
  if (spec.kind === 'choices' || spec.many || spec.kind === 'times')
    return <div className="cell-text">{shown.replaceAll(',', '、')}</div>;
  return spec.kind === 'longText' || shown.length > 22 ? <div className="cell-text">{shown}</div> : shown;
}
