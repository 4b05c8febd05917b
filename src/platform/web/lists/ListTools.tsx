import { DownloadOutlined, EyeInvisibleOutlined, EyeOutlined, TableOutlined } from '@ant-design/icons';
import { Button, Checkbox, Popover } from 'antd';
import type { ReactNode } from 'react';
import { isPrivate, revealNumbers } from '#platform/shared';
import type { Fields, ListCall } from '#platform/shared';
import { download } from '../api/request';
import { ActionButton } from '../parts/ActionButton';
import type { ListState } from './use-list';

interface Props {
  list: ListCall;
  state: ListState;
  columns: Fields;
  shown: string[];
  onShow: (names: string[]) => void;
  selected: string[];
}

/** Reveal, export and column choice: what every list has. */
export function ListTools({ list, state, columns, shown, onShow, selected }: Props): ReactNode {
  const options = Object.entries(columns).map(([value, { spec }]) => ({ value, label: spec.label }));
  const { reveal, setReveal, criteria } = state;
  return (
    <>
      {Object.values(columns).some(({ spec }) => isPrivate(spec)) && (
        <ActionButton
          needs={{ permission: revealNumbers }}
          icon={reveal ? <EyeInvisibleOutlined aria-hidden /> : <EyeOutlined aria-hidden />}
          onClick={() => setReveal(!reveal)}
        >
          {reveal ? '隐藏号码' : '显示号码'}
        </ActionButton>
      )}
      <ActionButton
        icon={<DownloadOutlined aria-hidden />}
        onClick={() => download(list.export, { ...criteria, selections: selected.join(',') })}
      >
        {selected.length > 0 ? `导出 ${selected.length} 行` : '导出'}
      </ActionButton>
      <Popover
        trigger="click"
        placement="bottomRight"
        title="显示哪些列"
        content={<Checkbox.Group className="column-choice" options={options} value={shown} onChange={onShow} />}
      >
        <Button icon={<TableOutlined />} aria-label="选择显示的列" title="选择显示的列" />
      </Popover>
    </>
  );
}
