import { Cron } from 'croner';
import { momentAt, Refusal } from '#platform/shared';

/** The first moment after `after` that the expression names. Seconds come first, and `?` means any. */
export function nextRunAfter(expression: string, after: string): string {
  let next: Date | null;
  try {
    const cron = new Cron(expression.replaceAll('?', '*'), { timezone: 'Asia/Shanghai', mode: '6-part' });
    next = cron.nextRun(new Date(`${after.replace(' ', 'T')}+08:00`));
  } catch {
    throw new Refusal('执行时间应写成「秒 分 时 日 月 周」六段，如每天 6 点是 0 0 6 * * ?', 'cronExpression');
  }
  if (!next) throw new Refusal('这个执行时间永远不会到来，请检查日期', 'cronExpression');
  return momentAt(next.getTime());
}
