export const BUILT_IN_ROLES = {
  director: '院长',
  nurse: '护士',
  carer: '护理员',
  cashier: '财务',
  reception: '前台',
} as const;

export type RoleCode = keyof typeof BUILT_IN_ROLES;

export interface Permission {
  readonly action: string;
  readonly title: string;
  /** The built-in roles that hold it. The director holds every permission. */
  readonly roles: readonly RoleCode[];
}

/** Who may make a call or open a screen. */
export type Guard = Permission | 'signedIn' | 'public';

export function permission(action: string, title: string, roles: readonly RoleCode[] = []): Permission {
  return { action, title, roles };
}

export const revealNumbers = permission('privacy:reveal', '查看完整的证件号和电话', ['nurse', 'cashier', 'reception']);
export const backdate = permission('record:backdate', '补录过去日期的记录', ['nurse', 'cashier', 'reception']);
