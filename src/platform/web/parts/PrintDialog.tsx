import { PrinterOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { useWorkplace } from '../page/workplace';
import { Dialog } from './Dialog';
import './paper.css';

interface PaperProps {
  title: string;
  /** Short facts under the title. */
  facts: Record<string, ReactNode>;
  signatures?: Record<string, ReactNode>;
  children: ReactNode;
}

/** A document under the station's name, the same on screen and on A4. */
export function Paper({ title, facts, signatures = {}, children }: PaperProps): ReactNode {
  const { stationName } = useWorkplace();
  const labelled = (items: Record<string, ReactNode>): ReactNode =>
    Object.entries(items).map(([label, value]) => (
      <span key={label}>
        {label}：{value}
      </span>
    ));
  return (
    <article className="paper">
      <p className="paper-station">{stationName}</p>
      <h2>{title}</h2>
      <p className="paper-facts">{labelled(facts)}</p>
      {children}
      <p className="paper-signatures">{labelled(signatures)}</p>
    </article>
  );
}

/** Shows papers and prints them alone. When dialogs are stacked, the top one prints. */
export function PrintDialog({
  title,
  width = 780,
  actions,
  children,
}: {
  title: string;
  /** Wider for a sheet that prints in landscape. */
  width?: number;
  actions?: ReactNode;
  children: ReactNode;
}): ReactNode {
  const footer = (
    <div className="actions end">
      {actions}
      <Button icon={<PrinterOutlined aria-hidden />} onClick={() => print()}>
        打印
      </Button>
    </div>
  );
  return (
    <Dialog title={title} width={width} footer={footer}>
      {children}
      {createPortal(<div className="print-only">{children}</div>, document.body)}
    </Dialog>
  );
}
