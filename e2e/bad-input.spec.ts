import { expect, test } from '@playwright/test';
import { button, choose, dialog, field, front, keepPicture, openScreen, signIn } from './support/screens';
import { startServer } from './support/server';

const PASSWORD = 'admin-password';
let server;
let page;

test.describe.configure({ mode: 'serial' });
test.beforeAll(async ({ browser }) => {
  server = await startServer('2026-03-20 09:00:00', [], { YIYANG_ADMIN_PASSWORD: PASSWORD });
  page = await signIn(browser, server.url, 'admin', PASSWORD);
});
test.afterAll(async () => {
  await page.context().close();
  await server.stop();
});

async function preview(file) {
  await page.goto('/elders/records');
  await button(front(page), '导入花名册').click();
  await dialog(page).locator('input[type=file]').setInputFiles(file);
}

test('a faulty roster shows each cause beside its row, and the rest is taken', async () => {
  await preview('fixtures/roster-faults.xlsx');
  await expect(dialog(page).locator('.verdict.danger')).toHaveText([
    /末几位已经丢失/,
    /日历上没有这一天/,
    /已被第 2 行占用/,
    /校验位不对.*110105195108183421/,
    /「面议」不是金额/,
  ]);
  await keepPicture(page, 'bad-input-roster');
  const download = page.waitForEvent('download');
  await dialog(page)
    .getByRole('link', { name: /下载有问题的行/ })
    .click();
  expect((await download).suggestedFilename()).toBe('待更正的行.xlsx');
  await dialog(page).getByText(/^本月/).click();
  await button(page, '确认导入 2 行').click();
  await expect(dialog(page)).toContainText('已导入 2 行');
});

test('a second import of the same people adds nothing, and a damaged file names its cause', async () => {
  await preview('fixtures/roster-clean.csv');
  await dialog(page).getByText(/^本月/).click();
  await button(page, '确认导入 24 行').click();
  await expect(dialog(page)).toContainText('已导入 24 行');
  await preview('fixtures/roster-gbk.csv');
  await expect(dialog(page)).toContainText('可导入 0 行，跳过 24 行');
  await preview({ name: '花名册.xlsx', mimeType: 'application/zip', buffer: Buffer.from('PK\x03\x04 cut short') });
  await expect(dialog(page)).toContainText('文件已损坏');
});

test('a return typed without its time is refused, not dropped', async () => {
  await page.goto('/elders/leaves');
  await button(front(page), '登记请假').click();
  await choose(page, field(dialog(page), '长者'), '王素梅', 'wsm');
  await field(dialog(page), '离院时间').fill('2026/3/10 9:00');
  await field(dialog(page), '返院时间').fill('2026-03-19');
  await field(dialog(page), '事由').fill('回家');
  await button(dialog(page), '保存').click();
  await expect(dialog(page)).toContainText('返院时间应为存在的时间');
  await field(dialog(page), '返院时间').fill('2026-03-19 10:00');
  await field(dialog(page), '事由').click();
  await button(dialog(page), '保存').click();
  await expect(front(page).getByRole('row', { name: /王素梅/ })).toContainText(
    /已返院.*2026-03-10 09:00.*2026-03-19 10:00/,
  );
});

test('an amount finer than a fen is refused, not rounded', async () => {
  await openScreen(page, '财务', '收款登记');
  await button(front(page), '收款').click();
  await field(dialog(page), '金额').fill('12.345');
  await expect(dialog(page)).toContainText('金额应为数字，最多精确到分');
});
