import type { ReactNode } from 'react';
import { ActionButton, FormDialog, ListPage, RowAction } from '#platform/web';
import { addUser, editUser, resetPassword, userList } from './contract';

export default function UsersPage(): ReactNode {
  return (
    <ListPage
      list={userList}
      emptyText="还没有员工账号。每人用自己的账号，记录上才有他的名字"
      actions={
        <ActionButton type="primary" opens={<FormDialog call={addUser} />}>
          新增用户
        </ActionButton>
      }
      rowActions={(row) => (
        <>
          <RowAction opens={<FormDialog call={editUser} initial={row} />}>修改</RowAction>
          <RowAction
            opens={
              <FormDialog
                call={resetPassword}
                title={`重置${row.realname}的密码`}
                initial={{ username: row.username }}
              />
            }
          >
            重置密码
          </RowAction>
        </>
      )}
    />
  );
}
