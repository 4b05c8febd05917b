import { Form } from 'antd';
import { useEffect } from 'react';
import type { ReactNode } from 'react';
import { ElderField, nameCell, WHO } from '#domains/residents/web';
import { mapValues } from '#platform/shared';
import {
  ActionButton,
  DataList,
  FieldItem,
  FieldItems,
  FormDialog,
  RowAction,
  useCall,
  useFormValues,
} from '#platform/web';
import { planFields, planList, savePlan } from './contract';

const { fields } = savePlan;

/** Starts from the elder's plan, so that changing the dislikes cannot reset the texture. */
function PlanFields({ locked }: { locked?: string }): ReactNode {
  const form = Form.useFormInstance();
  const { eldersUniqueNo, serving } = useFormValues<{ eldersUniqueNo: string; serving: string }>();
  const { data } = useCall(planList, eldersUniqueNo && !locked ? { eldersUniqueNo } : null);
  useEffect(() => {
    const current: Record<string, unknown> = data?.records[0] ?? {};
    if (data && !locked)
      form.setFieldsValue(mapValues(planFields, ({ spec }, name) => current[name] ?? spec.defaultValue ?? null));
  }, [data, locked, form]);
  return (
    <>
      <ElderField locked={locked} />
      <FieldItems fields={fields} only={['diet', 'texture', 'dislikes', 'fromDate']} />
      <FieldItem full name="serving" field={fields.serving} />
      {serving === 'home' && <FieldItem full name="address" field={fields.address.required()} />}
      <FieldItems fields={fields} only={['mealTypeIds', 'packageId', 'storeId', 'subsidised']} />
    </>
  );
}

function PlanDialog({ plan }: { plan?: { eldersUniqueNo: string } }): ReactNode {
  return (
    <FormDialog call={savePlan} initial={{ ...plan, fromDate: null }}>
      <PlanFields locked={plan?.eldersUniqueNo} />
    </FormDialog>
  );
}

export default function PlanList({ eldersUniqueNo }: { eldersUniqueNo?: string }): ReactNode {
  return (
    <DataList
      list={planList}
      fixed={{ eldersUniqueNo }}
      without={eldersUniqueNo ? WHO : []}
      cells={{
        ...nameCell('dietPlan'),
        allergies: ({ allergies }) => allergies && <span className="danger">{allergies}</span>,
      }}
      actions={
        !eldersUniqueNo && (
          <ActionButton type="primary" opens={<PlanDialog />}>
            制定计划
          </ActionButton>
        )
      }
      rowActions={(row) => <RowAction opens={<PlanDialog plan={row} />}>修改</RowAction>}
    />
  );
}
