import { z } from 'zod';
import { elderNo, residentSchema, whoColumns } from '#domains/residents/shared';
import { wardFields, wardSchema } from '#domains/staff/shared';
import { call, field, listCall } from '#platform/shared';
import { ORDER_STATES, orderId } from '../orders/contract';
import type { OrderState } from '../orders/contract';
import { giveDoses, viewMedication, witnessDoses } from '../permissions';

const BASE = '/medication/dose';

export const DOSE_OUTCOMES = { done: '已给', refused: '拒服', held: '暂缓', missed: '漏服' };
export type DoseOutcome = keyof typeof DOSE_OUTCOMES;
export const OUTCOME_TONES = { done: 'green', refused: 'red', held: 'orange', missed: 'red' };

const words = z.string().nullable();
const outcome = z.enum(Object.keys(DOSE_OUTCOMES) as DoseOutcome[]);

const dose = z.object({
  orderId: z.string(),
  eldersUniqueNo: z.string(),
  dueAt: z.string(),
  outcome: outcome.nullable(),
  reason: words,
  recordedBy: words,
  doneAt: words,
  /** The system's "missed", which a late entry supersedes. */
  isAutomatic: z.boolean(),
  overdue: z.boolean(),
  /** Why a stored record no longer fits the facts, such as a leave that was entered later. */
  conflict: words,
});
export type Dose = z.output<typeof dose>;

const roundOrder = z.object({
  id: z.string(),
  eldersUniqueNo: z.string(),
  drug: z.string(),
  dose: z.string(),
  frequency: z.string(),
  state: z.enum(Object.keys(ORDER_STATES) as OrderState[]),
  isAsNeeded: z.boolean(),
  needsWitness: z.boolean(),
  notes: z.array(z.string()),
  warnings: z.array(z.string()),
  /** For an as-needed order that may not be given yet. */
  notBefore: words,
  /** Second checks that still stand. An as-needed order's has no `dueAt`. */
  witnesses: z.array(z.object({ dueAt: words, name: z.string() })),
});
export type RoundOrder = z.output<typeof roundOrder>;

export const doseRound = call.get(`${BASE}/round`, {
  title: '一个班次或一天的给药',
  permission: viewMedication,
  fields: { ...wardFields, date: field.day('整天，不按班次').optional(), eldersUniqueNo: elderNo.optional() },
  result: z.object({
    ward: wardSchema,
    now: z.string(),
    earlyMinutes: z.int(),
    residents: z.array(residentSchema),
    orders: z.array(roundOrder),
    doses: z.array(dose),
    kits: z.array(
      z.object({
        code: z.string(),
        eldersUniqueNo: z.string(),
        fromDay: z.string(),
        toDay: z.string(),
        problem: words,
      }),
    ),
  }),
});

const dueAt = field.moment('计划时间');
const reason = field.text('原因', { max: 200 });
const requestId = field.requestId();
const act = {
  doneAt: field.moment('实际时间').optional(),
  scanned: field.text('扫到的腕带或药盒', { max: 64 }).optional(),
  requestId,
};

export const recordDose = call.post(`${BASE}/record`, {
  title: '记录给药',
  permission: giveDoses,
  fields: { orderId, dueAt, outcome: field.choice('结果', DOSE_OUTCOMES), reason: reason.optional(), ...act },
  result: z.null(),
});

export const giveAsNeeded = call.post(`${BASE}/asNeeded`, {
  title: '记录必要时用药',
  permission: giveDoses,
  fields: { orderId, reason: reason.with({ label: '用药原因' }), ...act },
  result: z.null(),
});

export const undoDose = call.post(`${BASE}/undo`, {
  title: '撤销一条给药记录',
  permission: giveDoses,
  fields: { orderId, dueAt, reason: reason.default('点错了'), requestId },
  result: z.null(),
});

export const witnessDose = call.post(`${BASE}/witness`, {
  title: '复核高警示药品',
  permission: witnessDoses,
  fields: { orderId, dueAt: dueAt.optional() },
  result: z.null(),
});

export const doseList = listCall(BASE, {
  title: '给药记录',
  permission: viewMedication,
  params: { month: field.month('月份').optional() },
  columns: {
    ...whoColumns,
    dueAt,
    drug: field.text('药品', { search: true }),
    doseMilli: field.quantity('用量'),
    unit: field.text('单位'),
    outcome: field.choice('结果', DOSE_OUTCOMES, { filter: true, tones: OUTCOME_TONES }),
    reason: reason.optional(),
    doneAt: field.moment('实际时间'),
    createByName: field.text('执行人'),
    witnessName: field.text('复核人', { show: 'optional' }).optional(),
    createTime: field.moment('记录时间', { show: 'optional' }),
    scanned: field.text('扫码', { show: 'optional' }).optional(),
    shortMilli: field.balance('库存未扣足', { show: 'optional' }),
  },
  sort: { column: 'dueAt', order: 'desc' },
});

const mark = z.object({ day: z.int(), outcome, by: z.string() });

export const monthSheet = call.get(`${BASE}/monthSheet`, {
  title: '月度给药记录单',
  permission: viewMedication,
  fields: { eldersUniqueNo: elderNo, month: field.month('月份') },
  result: z.object({
    eldersName: z.string(),
    bed: words,
    allergies: words,
    orders: z.array(
      z.object({
        id: z.string(),
        drug: z.string(),
        usage: z.string(),
        span: z.string(),
        rows: z.array(z.object({ time: z.string(), marks: z.array(mark) })),
      }),
    ),
    awayDays: z.array(z.int()),
    remarks: z.array(z.string()),
  }),
});
