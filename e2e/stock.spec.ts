import { expect, test } from '@playwright/test';
import { button, choose, dialog, field, front, keepPicture, openScreen, PHONE, signIn } from './support/screens';
import { startServer } from './support/server';

const PASSWORD = 'demo-password';
let server;

test.beforeAll(async () => {
  test.setTimeout(240_000);
  server = await startServer('2026-06-15 08:10:00', ['--demo'], { YIYANG_DEMO_PASSWORD: PASSWORD });
});
test.afterEach(({ browser }) => Promise.all(browser.contexts().map((context) => context.close())));
test.afterAll(() => server.stop());

const row = (scope, text) => scope.getByRole('row').filter({ hasText: text }).first();
const tab = (page, name) => front(page).getByRole('tab', { name }).click();
const keepPdf = (page, name) =>
  page.pdf({ path: `${test.info().project.outputDir}/screens/${name}.pdf`, preferCSSPageSize: true });

async function save(page, label = '保存') {
  await button(dialog(page), label).click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

test("a nurse's round refuses the wrong wristband, and reaches the monthly sheet", async ({ browser }) => {
  const page = await signIn(browser, server.url, 'demo-nurse', PASSWORD, PHONE);
  await page.getByRole('link', { name: '给药执行' }).click();
  await expect(page.locator('.visit-card').first()).toContainText('王德胜');
  await keepPicture(page, 'round-phone');
  await page.keyboard.type('E00200001\n');
  await expect(dialog(page)).toContainText('已核对 E00200001');
  await page.keyboard.type('E00200003\n');
  await expect(dialog(page)).toContainText('不是本人');
  await expect(button(dialog(page), /全部已给/)).toBeDisabled();
  await keepPicture(page, 'round-wrong-resident');
  await page.keyboard.type('E00200001\n');
  await save(page, /全部已给/);
  await expect(page.locator('.visit-card', { hasText: '王德胜' })).toHaveCount(0);

  await page.goto('/medication/records');
  await button(row(front(page), '王德胜'), '记录单').click();
  await expect(dialog(page).locator('td.done')).toHaveCount(7);
  await keepPdf(page, 'dose-sheet');
});

test("the storekeeper's week", async ({ browser }) => {
  const page = await signIn(browser, server.url, 'demo-storekeeper', PASSWORD);
  const cashier = await signIn(browser, server.url, 'demo-cashier', PASSWORD);
  async function approve(path, text) {
    await cashier.goto(`/stock/${path}`);
    await button(row(front(cashier), text), '审核').click();
    await button(cashier, '通过并入账').click();
    await expect(dialog(cashier)).toContainText('状态：已入账');
  }

  await test.step('Monday: restock what is low', async () => {
    await openScreen(page, '物资', '库存查询');
    await keepPicture(page, 'stock-on-hand');
    await button(row(front(page), '需补货'), '填入库单').click();
    await choose(page, field(dialog(page), '仓库'), '总库');
    await field(dialog(page), '数量').fill('50');
    await field(dialog(page), '本行金额').fill('900');
    await keepPicture(page, 'stock-input-form');
    await save(page);
    await openScreen(page, '物资', '入库单');
    await button(row(front(page), 'RK000002'), '审核').click();
    await expect(button(page, '通过并入账')).toBeDisabled();
    await expect(dialog(page)).toContainText('要由另一个人审核');
    await page.keyboard.press('Escape');
    await approve('inputs', 'RK000002');
  });

  await test.step('Tuesday: issue to an elder', async () => {
    await server.moveTo('2026-06-16 09:00:00');
    await openScreen(page, '物资', '出库单');
    await button(page, '填写出库单').click();
    await choose(page, field(dialog(page), '仓库'), '总库');
    await dialog(page).getByText('发给长者').click();
    await choose(page, field(dialog(page), '长者'), '王德胜', 'wds');
    await choose(page, field(dialog(page), '物资'), '护理垫');
    await field(dialog(page), '数量').fill('4');
    await keepPicture(page, 'stock-output-form');
    await save(page);
    await approve('outputs', '王德胜');
    await expect(row(dialog(cashier), '合计')).toContainText('88.00');
    await keepPdf(cashier, 'stock-slip');
  });

  await test.step('Wednesday: move some, and write off what has expired', async () => {
    await server.moveTo('2026-06-17 09:00:00');
    await openScreen(page, '物资', '调拨单');
    await button(page, '填写调拨单').click();
    await choose(page, field(dialog(page), '调出仓库'), '总库');
    await expect(page.locator('.ant-select-dropdown:visible')).toHaveCount(0);
    await choose(page, field(dialog(page), '调入仓库'), '药房');
    await choose(page, field(dialog(page), '物资'), '护理垫');
    await field(dialog(page), '数量').fill('10');
    await save(page);
    await approve('moves', 'DB000002');
    await openScreen(page, '物资', '库存查询');
    await tab(page, /临期和过期/);
    await button(row(front(page), '已过期'), '报损').click();
    await save(page);
    await approve('outputs', '报损');
  });

  await test.step('Friday: count, and read the ledger', async () => {
    await server.moveTo('2026-06-19 16:00:00');
    await openScreen(page, '物资', '盘点单');
    await button(page, '填写盘点单').click();
    await choose(page, field(dialog(page), '仓库'), '总库');
    await field(dialog(page), '护理垫 60×90实盘数量').fill('59');
    await expect(dialog(page)).not.toContainText('纯牛奶');
    await keepPicture(page, 'stock-count-form');
    await save(page);
    await approve('counts', 'PD000002');
    await expect(row(dialog(cashier), '护理垫')).toContainText('亏 1');
    await keepPicture(cashier, 'stock-count-slip');
    await openScreen(page, '物资', '库存查询');
    await tab(page, '按物资');
    await button(row(front(page), '护理垫'), '台账').click();
    await expect(dialog(page).locator('.figures')).toContainText(/59 包，1,042.86 元.*10 包，176.76 元/);
    await keepPicture(page, 'stock-ledger');
  });
});
