export { planRows } from './plans/plan-rows';
export { dayTasks } from './tasks/day-tasks';
export { saveStandardPlan } from './plans/standard-items';
export { shiftTasks } from './tasks/shift-tasks';
export { recordRows } from './records/record-rows';
