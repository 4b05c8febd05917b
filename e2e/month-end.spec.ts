import { expect, test } from '@playwright/test';
import { apiAs } from './support/api';
import { button, choose, dialog, field, front, keepPicture, signIn, visit } from './support/screens';
import { DEMO_PASSWORD, startDemo } from './support/server';

let server;
test.beforeAll(async () => void (server = await startDemo('2026-07-01 09:00:00')));
test.afterAll(() => server.stop());

test("a cashier's month end: meters, bills, the bank's statement, arrears, the report and the till", async ({
  browser,
}) => {
  const api = await apiAs(server, 'demo-cashier', DEMO_PASSWORD);
  const page = await signIn(browser, server.url, 'demo-cashier', DEMO_PASSWORD);
  const row = (name) => front(page).getByRole('row', { name });
  async function closeWith(name) {
    const open = await dialog(page).elementHandle();
    await button(dialog(page), name).first().click();
    await open.waitForElementState('hidden');
  }

  const monthEnd = { month: '2026-06', pageSize: 200 };
  const elder = (await api('GET', '/finance/monthEnd/list', monthEnd)).records.find(({ flags }) =>
    flags?.includes('电表未抄'),
  );
  const due = (await api('GET', '/api/v1/mini/meter-reading/round/list')).records.find(({ place }) =>
    elder.bed.startsWith(`${place}-`),
  );
  await visit(page, '/finance/meter-readings');
  await button(row(due.name), '抄表').click();
  await field(dialog(page), '本次读数').fill('1');
  await button(dialog(page), '保存').click();
  await expect(dialog(page)).toContainText('如果是走满归零或换了新表');
  await field(dialog(page), '本次读数').fill(String(due.lastMilli / 1000 + 100));
  await closeWith('保存');
  await expect(page.getByText('用了 100 度，48.83 元')).toBeVisible();

  await visit(page, '/finance/charges');
  await button(front(page), '登记费用').click();
  await choose(page, field(dialog(page), '长者'), elder.bed, elder.bed);
  await dialog(page).getByText('登记费用').click();
  await choose(page, field(dialog(page), '项目'), '陪同就医');
  await field(dialog(page), '日期').fill('2026-06-30');
  await field(dialog(page), '说明').click();
  await closeWith('保存');

  await visit(page, '/finance/bills?month=2026-06');
  await expect(row(elder.bed)).toContainText('另计费用');
  await expect(row(elder.bed)).not.toContainText('电表未抄');
  await keepPicture(page, 'month-end');
  await button(page, '全院出账').click();
  await button(page, '确认出账').click();
  await expect(dialog(page)).toContainText('出账已完成', { timeout: 20_000 });
  await closeWith('关闭');
  await button(front(page), '打印对账单').click();
  const statement = dialog(page).locator('.paper', { hasText: elder.bed });
  await expect(statement).toContainText('陪同就医 150.00 × 1');
  await expect(statement).toContainText('用 100 度，48.83');
  await closeWith('关闭');

  const { balanceFen } = await api('GET', '/finance/account/queryByElder', { eldersUniqueNo: elder.eldersUniqueNo });
  const csv = `交易日期,流水号,收入金额,对方户名,附言\n2026-07-01,B77,${-balanceFen / 100},某先生,${elder.eldersName}六月`;
  await visit(page, '/finance/payments');
  await front(page).getByRole('tab', { name: /对账/ }).click();
  await button(front(page), '导入对账单').click();
  await dialog(page)
    .locator('input[type=file]')
    .setInputFiles({ name: 'bank.csv', mimeType: 'text/csv', buffer: Buffer.from(csv) });
  await button(dialog(page), /^(确认)?导入/).click();
  await expect(row('某先生')).toContainText('附言里的姓名');
  await closeWith('关闭');
  await button(row('某先生'), '入账').click();
  await closeWith('确认入账');
  await expect(row('某先生')).toContainText('已入账');
  expect((await api('GET', '/finance/arrears/list', { eldersUniqueNo: elder.eldersUniqueNo })).total).toBe(0);

  await visit(page, '/finance/arrears');
  await front(page).locator('.ant-table-row').first().getByRole('checkbox').check();
  await keepPicture(page, 'arrears');
  await button(front(page), '打印通知单').click();
  await expect(dialog(page)).toContainText('2026年6月账单');
  await closeWith('关闭');

  const paid = (-balanceFen / 100).toLocaleString('en', { minimumFractionDigits: 2 });
  await visit(page, '/finance/reports');
  await button(row('2026-07'), paid).click();
  await expect(dialog(page).locator('.ant-table-row')).toHaveText([new RegExp(elder.eldersName)]);
  await closeWith('关闭');
  await keepPicture(page, 'finance-report');

  await visit(page, '/finance/day-close');
  await button(row('2026-07-01'), '日结').click();
  await field(dialog(page), '实点现金').fill('0');
  await closeWith('确认日结');
  await expect(row('2026-07-01')).toContainText('已日结');
  await page.context().close();
});
