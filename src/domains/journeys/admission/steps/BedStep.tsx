import type { ReactNode } from 'react';
import { BedPicker } from '#domains/residents/web';
import { FieldItem, FieldItems } from '#platform/web';
import { completeAdmission } from '../contract';
import { useAdmission } from './use-admission';

const { fields } = completeAdmission;

export function BedStep(): ReactNode {
  return (
    <>
      <FieldItems fields={fields} only={['date']} />
      <FieldItem name="bedId" field={fields.bedId}>
        <BedPicker date={useAdmission().date} placeholder="选择空床" />
      </FieldItem>
      <FieldItems fields={fields} only={['gradeId', 'standardPlan', 'wholeRoom', 'asCouple']} />
    </>
  );
}
