export { clockedSince, turnsBetween, turnsOfMonth } from './attendance/turns';
export { certificateRows, findLacking } from './certificates/certificate-rows';
export { approveStaffLeave, rejectStaffLeave } from './leave/decide-leave';
export { approvedLeave, staffLeaveRows } from './leave/leave-rows';
