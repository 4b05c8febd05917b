import { Button } from 'antd';
import type { ButtonProps } from 'antd';
import { useState } from 'react';
import type { ReactNode } from 'react';
import type { Guard } from '#platform/shared';
import { useActions } from '../api/use-action';
import { useOpenDialog } from '../page/dialogs';
import { useAccess } from '../page/workplace';

export interface ActionButtonProps extends Omit<ButtonProps, 'onClick'> {
  /** A call or a screen. The button is there only for those who may use it. */
  needs?: { permission: Guard };
  opens?: ReactNode;
  onClick?: () => unknown;
}

/** Opens a dialog or runs an action, busy until it ends. */
export function ActionButton({ needs, opens, onClick, ...props }: ActionButtonProps): ReactNode {
  const access = useAccess(needs?.permission);
  const open = useOpenDialog();
  const { complain } = useActions();
  const [busy, setBusy] = useState(false);
  if (access === 'hidden') return null;

  function click(): void {
    if (opens) open(opens);
    const outcome = onClick?.();
    if (!(outcome instanceof Promise)) return;
    setBusy(true);
    void outcome.catch(complain).finally(() => setBusy(false));
  }
  return <Button loading={busy} onClick={click} {...props} disabled={access === 'readOnly' || props.disabled} />;
}

export function RowAction(props: ActionButtonProps): ReactNode {
  return <ActionButton type="link" size="small" {...props} />;
}
