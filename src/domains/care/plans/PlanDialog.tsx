import { DeleteOutlined } from '@ant-design/icons';
import { Button, Form, Select } from 'antd';
import type { ReactNode } from 'react';
import type { ResultOf } from '#platform/shared';
import { ActionButton, FieldItem, FieldItems, FormDialog, request, useFormValues, useOpenDialog } from '#platform/web';
import type { ActionButtonProps } from '#platform/web';
import { elderByNo } from '#domains/residents/shared';
import { addPlan, editPlan, itemFields, planOfElder } from './contract';
import type { Plan } from './contract';
import './plans.css';

type Item = Plan['items'][number];

function PlanItems({ usual }: { usual: Item[] }): ReactNode {
  const { items = [] } = useFormValues<{ items: Item[] }>();
  const unused = usual.filter(({ projectId }) => !items.some((item) => item.projectId === projectId));
  return (
    <Form.List name="items">
      {(rows, { add, remove }, { errors }) => (
        <div className="full spaced">
          {rows.map(({ key, name }) => (
            <div key={key} className="plan-item" role="group" aria-label={items[name]?.projectName}>
              <strong>{items[name]?.projectName}</strong>
              <FieldItem name={[name, 'times']} field={itemFields.times} label={null} placeholder="几点做" />
              <FieldItem
                name={[name, 'weekdays']}
                field={itemFields.weekdays}
                label={null}
                extra={null}
                placeholder="每天"
              />
              <Button type="text" icon={<DeleteOutlined />} aria-label="去掉" onClick={() => remove(name)} />
            </div>
          ))}
          <Select
            className="wide"
            aria-label="添加护理项目"
            placeholder="＋ 添加护理项目"
            showSearch={{ optionFilterProp: 'label' }}
            notFoundContent="别的项目请先在“护理项目”里添加"
            options={unused.map(({ projectId, projectName }) => ({ value: projectId, label: projectName }))}
            value={null}
            onChange={(id) => add(unused.find(({ projectId }) => projectId === id))}
          />
          <div className="danger">{errors}</div>
        </div>
      )}
    </Form.List>
  );
}

function PlanDialog({
  eldersUniqueNo,
  name,
  care,
}: {
  eldersUniqueNo: string;
  name: string;
  care: ResultOf<typeof planOfElder>;
}): ReactNode {
  const { plan, suggested, usual } = care;
  return (
    <FormDialog
      call={plan ? editPlan : addPlan}
      title={`${name}的护理计划`}
      width={780}
      initial={{ eldersUniqueNo, id: plan?.id, remark: plan?.remark, items: plan?.items ?? suggested }}
    >
      {!plan && suggested.length > 0 && <p className="full quiet">已按护理等级带上默认项目，可以增删和改时间。</p>}
      <PlanItems usual={usual} />
      <FieldItems fields={addPlan.fields} only={['effectiveAt', 'remark']} />
    </FormDialog>
  );
}

export function PlanButton({ eldersUniqueNo, ...button }: { eldersUniqueNo: string } & ActionButtonProps): ReactNode {
  const open = useOpenDialog();
  async function edit(): Promise<void> {
    const [care, { eldersName }] = await Promise.all([
      request(planOfElder, { eldersUniqueNo }),
      request(elderByNo, { eldersUniqueNo }),
    ]);
    open(<PlanDialog eldersUniqueNo={eldersUniqueNo} name={eldersName} care={care} />);
  }
  return <ActionButton needs={addPlan} onClick={edit} {...button} />;
}
