export const BUILT_IN_ROLES = {
  director: '院长',
  doctor: '医生',
  headNurse: '护士长',
  nurse: '护士',
  carer: '护理员',
  cashier: '财务',
  reception: '前台',
  storekeeper: '库管',
  cook: '厨房',
  dispatcher: '居家调度',
  homeWorker: '居家服务员',
} as const;

export type RoleCode = keyof typeof BUILT_IN_ROLES;

export interface Permission {
  readonly action: string;
  readonly title: string;
  /** The built-in roles that hold it. The director holds every permission, and the head nurse a nurse's. */
  readonly roles: readonly RoleCode[];
  /** It reaches beyond one station, so no role can hold it, not even the director. */
  readonly adminOnly?: boolean;
}

/** Who may make a call or open a screen. */
export type Guard = Permission | 'signedIn' | 'public';

export function permission(action: string, title: string, roles: readonly RoleCode[] = []): Permission {
  return { action, title, roles: roles.includes('nurse') ? [...new Set([...roles, 'headNurse' as const])] : roles };
}

export function adminPermission(action: string, title: string): Permission {
  return { action, title, roles: [], adminOnly: true };
}

export const revealNumbers = permission('privacy:reveal', '查看完整的证件号和电话', [
  'doctor',
  'nurse',
  'cashier',
  'reception',
  'dispatcher',
]);
export const backdate = permission('record:backdate', '补录过去日期的记录', [
  'doctor',
  'nurse',
  'cashier',
  'reception',
  'dispatcher',
]);
