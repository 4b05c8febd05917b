import type { ReactNode } from 'react';
import type { RowOf } from '#platform/shared';
import { ActionButton, DataList, FormDialog, RowAction, useActions } from '#platform/web';
import { aboutElder, names } from '../elder-list';
import type { OfElder } from '../elder-list';
import { addOrder, changeOrder, checkOrder, orderList, rejectOrder, resumeOrder, stopOrder } from './contract';
import { ChangeOrderDialog, CheckOrderDialog, OrderDialog } from './OrderDialog';

interface Props extends OfElder {
  /** Only orders in these states, as csv. */
  states?: string;
  actions?: ReactNode;
}

export function OrderList({ eldersUniqueNo, states, actions }: Props): ReactNode {
  const { confirm } = useActions();
  const { fixed, without } = aboutElder(eldersUniqueNo);

  function rowActions(order: RowOf<typeof orderList>): ReactNode {
    const { id, state } = order;
    if (state === 'stopped' || state === 'ended') return null;
    const what = `${order.eldersName}的${order.drug}`;
    return (
      <>
        {state === 'unchecked' && (
          <>
            <RowAction needs={checkOrder} opens={<CheckOrderDialog order={order} />}>
              核对
            </RowAction>
            <RowAction
              danger
              needs={rejectOrder}
              opens={<FormDialog call={rejectOrder} title={`退回${what}`} initial={{ id }} />}
            >
              退回
            </RowAction>
          </>
        )}
        {state === 'held' && (
          <RowAction
            needs={resumeOrder}
            onClick={() =>
              confirm(
                `继续用${what}？`,
                resumeOrder,
                { id },
                `${order.usage}。请先对照出院小结；医院改了药的，请医生更改或停止。`,
              )
            }
          >
            确认继续
          </RowAction>
        )}
        <RowAction needs={changeOrder} opens={<ChangeOrderDialog order={order} />}>
          更改
        </RowAction>
        <RowAction
          danger
          needs={stopOrder}
          opens={<FormDialog call={stopOrder} title={`停止${what}`} initial={{ id }} />}
        >
          停止
        </RowAction>
      </>
    );
  }
  return (
    <DataList
      live
      list={orderList}
      fixed={states ? { ...fixed, state: states } : fixed}
      without={without}
      cells={names}
      rowActions={rowActions}
      actions={
        <>
          <ActionButton type="primary" needs={addOrder} opens={<OrderDialog eldersUniqueNo={eldersUniqueNo} />}>
            开医嘱
          </ActionButton>
          {actions}
        </>
      }
    />
  );
}
