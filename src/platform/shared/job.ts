import { z } from 'zod';
import { call } from './call';
import { field } from './field-kinds';

export const jobSchema = z.object({
  id: z.string(),
  title: z.string(),
  state: z.enum(['running', 'done', 'failed']),
  done: z.int(),
  total: z.int(),
  result: z.unknown(),
  error: z.string().nullable(),
});

export type Job = z.output<typeof jobSchema>;

export const jobById = call.get('/sys/job/queryById', {
  title: '查看自己发起的后台任务',
  permission: 'signedIn',
  fields: { id: field.id('job', '任务') },
  result: jobSchema,
});
