import { SettingOutlined } from '@ant-design/icons';
import type { ReactNode } from 'react';
import type { Settings } from '#platform/shared';
import { request } from '../api/request';
import { useOpenDialog } from '../page/dialogs';
import { ActionButton } from '../parts/ActionButton';
import { FormDialog } from './FormDialog';

export function SettingsButton({ settings }: { settings: Settings }): ReactNode {
  const open = useOpenDialog();
  const edit = async (): Promise<void> =>
    open(<FormDialog call={settings.save} title={settings.title} initial={await request(settings.read)} />);
  return (
    <ActionButton needs={settings.save} icon={<SettingOutlined aria-hidden />} onClick={edit}>
      {settings.title}
    </ActionButton>
  );
}
