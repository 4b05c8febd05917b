import type { Stamped, StationRow, TableSpecs } from '#platform/server';
import type { Flag } from '#platform/shared';

declare global {
  interface DatabaseTables {
    user: Stamped & {
      username: string;
      realname: string;
      passwordHash: string;
      /** 1 active, 2 frozen. */
      status: '1' | '2';
      /** Holds every permission in every station. */
      isAdmin: Flag;
      mustChangePassword: Flag;
      homeStationId: string;
    };
    session: Stamped & { tokenHash: string; userId: string; activeStationId: string; expiresAt: string };
    signInFailure: Stamped & { username: string; ip: string };
    membership: StationRow & { userId: string; roleCodes: string };
  }
}

export const tables: TableSpecs = {
  user: { title: '用户', global: true, secret: ['passwordHash'] },
  session: { title: '登录', global: true, unlogged: true },
  signInFailure: { title: '登录失败', global: true, unlogged: true },
  membership: { title: '员工账号' },
};
