import type { ReactNode } from 'react';
import { ElderField } from '#domains/residents/web';
import { FieldItems, FormDialog } from '#platform/web';
import { sellPackage } from './contract';

export function SellDialog({ eldersUniqueNo }: { eldersUniqueNo?: string }): ReactNode {
  return (
    <FormDialog call={sellPackage} initial={{ eldersUniqueNo }}>
      <ElderField locked={eldersUniqueNo} />
      <FieldItems fields={sellPackage.fields} only={['planId', 'fromDate']} />
    </FormDialog>
  );
}
