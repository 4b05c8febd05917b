import { DeleteOutlined, PlusOutlined } from '@ant-design/icons';
import { Button, Form } from 'antd';
import type { ReactNode } from 'react';
import type { Field } from '#platform/shared';
import { FieldItem } from './FieldItem';

/** A `field.list` as rows that can be added and removed. */
export function ListItems({ name, field: { spec } }: { name: string; field: Field }): ReactNode {
  return (
    <Form.List name={name}>
      {(rows, { add, remove }, { errors }) => (
        <div className="full spaced">
          {rows.map((row) => (
            <div key={row.key} className="list-item" role="group" aria-label={`${spec.label} ${row.name + 1}`}>
              {Object.entries(spec.items ?? {})
                .filter(([, field]) => field.spec.show !== 'internal')
                .map(([part, field]) => (
                  <div key={part} className={field.spec.kind}>
                    <FieldItem name={[row.name, part]} field={field} />
                  </div>
                ))}
              <Button type="text" icon={<DeleteOutlined />} aria-label="去掉" onClick={() => remove(row.name)} />
            </div>
          ))}
          <Button
            block
            type="dashed"
            icon={<PlusOutlined aria-hidden />}
            disabled={rows.length >= (spec.max ?? Infinity)}
            onClick={() => add({})}
          >
            添加{spec.label}
          </Button>
          <div className="danger">{errors}</div>
        </div>
      )}
    </Form.List>
  );
}
