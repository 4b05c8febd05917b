export const BATCH_STATES = { good: '正常', expiring: '临期', expired: '已过期' };
export const BATCH_TONES = { expiring: 'orange', expired: 'red' };
export type BatchState = keyof typeof BATCH_STATES;
export const EXPIRING_DAYS = 30;

export const MOVEMENT_KINDS = {
  receive: '入库',
  issue: '出库',
  writeOff: '报损',
  moveOut: '调出',
  moveIn: '调入',
  count: '盘点',
  reversal: '冲销',
};
export type MovementKind = keyof typeof MOVEMENT_KINDS;
