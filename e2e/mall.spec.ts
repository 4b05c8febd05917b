import { expect, test } from '@playwright/test';
import { apiAs } from './support/api';
import { button, choose, dialog, field, front, keepPicture, signIn, visit } from './support/screens';
import { DEMO_PASSWORD, startDemo } from './support/server';

const BUYER = 'E00200092';

test('an order is placed, shipped in part and partly returned, and the bill shows what is left', async ({
  browser,
}) => {
  const server = await startDemo();
  const page = await signIn(browser, server.url, 'demo-director', DEMO_PASSWORD);
  const row = () => front(page).getByRole('row', { name: /彭秀英/ });
  await visit(page, '/mall/orders');
  await button(page, '下单').click();
  await choose(page, field(dialog(page), '长者'), '彭秀英', BUYER);
  await choose(page, field(dialog(page), '商品'), '防滑拖鞋 L（39.00 元，可售 20）');
  await field(dialog(page), '数量').fill('3');
  await field(dialog(page), '优惠').fill('17');
  await field(dialog(page), '备注').fill('三双一百');
  await expect(dialog(page).locator('.figures')).toContainText('合计100.00');
  await keepPicture(page, 'mall-order');
  await button(dialog(page), '下单').click();
  await expect(row()).toContainText('待发货');

  await visit(page, '/mall/shipping');
  await button(row(), '发货').click();
  await dialog(page)
    .getByLabel(/防滑拖鞋/)
    .fill('2');
  await button(dialog(page), '发货').click();
  await expect(row()).toContainText('部分发货');
  await button(row(), /^S\d+/).click();
  await button(dialog(page), '申请售后').click();
  await dialog(page).getByText('退货退款').click();
  await field(dialog(page), '原因').fill('尺码不合');
  await button(dialog(page), '保存').click();
  await expect(page.getByText('应退 33.33 元')).toBeVisible();
  await keepPicture(page, 'mall-sheet');

  await visit(page, '/mall/afterSales');
  await button(row(), '同意').click();
  await button(dialog(page), '同意').click();
  await expect(row()).toContainText('已同意');
  const { lines } = await (
    await apiAs(server, 'demo-cashier', DEMO_PASSWORD)
  )('GET', '/finance/bill/preview', { eldersUniqueNo: BUYER, month: '2026-06' });
  expect(lines.filter((line) => JSON.stringify(line).includes('商城 S'))).toMatchObject([
    { amountFen: 10_000 },
    { amountFen: -3333 },
  ]);
  await page.context().close();
  await server.stop();
});
