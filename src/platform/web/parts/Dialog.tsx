import { Modal } from 'antd';
import type { ModalProps } from 'antd';
import type { ReactNode } from 'react';
import { useCloseDialog } from '../page/dialogs';

/** A stray click beside it must not throw away what was typed. */
export function Dialog(props: ModalProps): ReactNode {
  const close = useCloseDialog();
  return <Modal open className="dialog" mask={{ closable: false }} onCancel={close} {...props} />;
}
