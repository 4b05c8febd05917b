import { z } from 'zod';
import { elderNo, residentSchema } from '#domains/residents/shared';
import { call, field, permission, stationSettings } from '#platform/shared';
import { viewCare } from '../plans/contract';
import { projects } from '../projects/contract';

export const recordCare = permission('care:record', '记录护理任务', ['nurse', 'carer']);

export const OUTCOMES = { done: '已完成', refused: '拒绝', held: '暂停', missed: '未做' };
export type Outcome = keyof typeof OUTCOMES;

export const careRules = stationSettings('/nursing/rules', {
  key: 'care',
  title: '护理规则',
  permission: permission('care:rules', '设置护理规则'),
  fields: { overdueMinutes: field.integer('过了几分钟算超时', { min: 5, max: 720 }).default(60) },
});

const task = z.object({
  eldersUniqueNo: z.string(),
  projectId: z.string(),
  projectName: z.string(),
  instructions: z.string().nullable(),
  dueAt: z.string(),
  outcome: z.enum(Object.keys(OUTCOMES) as Outcome[]).nullable(),
  reason: z.string().nullable(),
  recordedBy: z.string().nullable(),
  recordedAt: z.string().nullable(),
  overdue: z.boolean(),
  /** Why a stored record no longer fits the facts, such as a leave that was entered later. */
  conflict: z.string().nullable(),
});

export type Task = z.output<typeof task>;

export const tasksOfDay = call.get('/nursing/task/day', {
  title: '某一天的护理任务',
  permission: viewCare,
  fields: { date: field.day('日期').optional(), eldersUniqueNo: elderNo.optional() },
  result: z.object({ date: z.string(), now: z.string(), residents: z.array(residentSchema), tasks: z.array(task) }),
});

const slotFields = {
  eldersUniqueNo: elderNo,
  projectId: field.reference('护理项目', projects.reference),
  dueAt: field.moment('计划时间'),
};
const requestId = field.requestId().optional();

export const recordTasks = call.post('/nursing/task/record', {
  title: '记录护理任务',
  permission: recordCare,
  fields: {
    tasks: field.list('任务', slotFields, { min: 1, max: 200 }),
    outcome: field.choice('结果', OUTCOMES),
    reason: field.text('原因', { max: 200 }).optional(),
    requestId,
  },
  result: z.null(),
});

export const undoTask = call.post('/nursing/task/undo', {
  title: '撤销一条护理记录',
  permission: recordCare,
  fields: { ...slotFields, reason: field.text('原因', { max: 200 }).default('点错了'), requestId },
  result: z.null(),
});
