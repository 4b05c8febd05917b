import type { Guard } from '#platform/shared';

/** Who is acting, and in which station. */
export interface Actor {
  userId: string | null;
  username: string;
  realname: string;
  stationId: string;
  permissions: ReadonlySet<string> | 'all';
  mustChangePassword?: boolean;
  ip?: string;
}

/** The command line and the server's own upkeep. */
export function systemActor(stationId: string): Actor {
  return { userId: null, username: 'system', realname: '系统', stationId, permissions: 'all' };
}

/** Belongs to no station, so a confined query finds nothing. */
export function anonymousActor(): Actor {
  return { userId: null, username: 'anonymous', realname: '未登录', stationId: '', permissions: new Set() };
}

export function may({ permissions }: Actor, guard: Guard): boolean {
  return typeof guard === 'string' || permissions === 'all' || permissions.has(guard.action);
}

export class Forbidden extends Error {
  constructor(message = '没有权限，请联系管理员授权') {
    super(message);
  }
}
