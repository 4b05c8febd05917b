import { z } from 'zod';
import { call, field, listCall } from '#platform/shared';
import { takePayments } from '../payments/contract';

const day = field.day('日期', { filter: true });
const cashier = field.text('收银账号', { show: 'internal' });
const note = field.text('差额说明', { max: 150 }).optional();

export const cashierDayList = listCall('/finance/dayClose', {
  title: '收银日结',
  permission: takePayments,
  columns: {
    day,
    cashier,
    cashierName: field.text('收银员', { search: true }),
    receiptCount: field.integer('收据数'),
    cashFen: field.amount('现金'),
    bankFen: field.amount('银行'),
    wechatFen: field.amount('微信'),
    alipayFen: field.amount('支付宝'),
    netFen: field.amount('净收'),
    state: field.choice(
      '状态',
      { open: '未日结', closed: '已日结' },
      { filter: true, tones: { open: 'orange', closed: 'green' } },
    ),
    differenceFen: field.amount('现金长短款').optional(),
    note,
    closedByName: field.text('日结人', { show: 'optional' }).optional(),
  },
  sort: { column: 'day', order: 'desc' },
});

export const closeCashierDay = call.post('/finance/dayClose/close', {
  title: '日结',
  permission: takePayments,
  fields: {
    day: day.with({ show: 'internal' }),
    cashier: cashier.optional(),
    countedFen: field.money('实点现金', { min: -1_000_000_000, hint: '不含备用金。退出的现金多于收进的，填负数' }),
    note,
  },
  result: z.object({ id: z.string(), differenceFen: z.int() }),
});
