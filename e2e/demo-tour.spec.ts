import { expect, test } from '@playwright/test';
import { front, keepPicture, PHONE, signIn, visit } from './support/screens';
import { DEMO_PASSWORD, startDemo } from './support/server';

let server;

test.beforeAll(async () => {
  server = await startDemo();
});
test.afterEach(({ browser }) => Promise.all(browser.contexts().map((context) => context.close())));
test.afterAll(() => server.stop());

async function menuOf(page) {
  const { result } = await page.evaluate(async () => {
    const headers = { 'X-Access-Token': localStorage.getItem('yiyang.token') };
    return (await fetch('/sys/permission/getUserPermissionByToken', { headers })).json();
  });
  return result.menu.flatMap((item) => item.children ?? item).filter((item) => !item.hidden);
}

async function expectSound(page, name) {
  await page.waitForFunction(
    () => !document.querySelector('.page:not([hidden]) .ant-table-placeholder:not(:has(.ant-empty))'),
  );
  await keepPicture(page, name);
  await expect(
    front(page).locator('.ant-result, .ant-alert-warning:has-text("权限"), .ant-alert-error:has(button)'),
  ).toHaveCount(0);
  expect(
    await front(page).evaluate((element) => element.scrollWidth - element.clientWidth),
    `${name} overflows sideways`,
  ).toBe(0);
}

const TOURS = [
  ['director', {}],
  ['director', PHONE],
  ['nurse', {}],
  ['carer', PHONE],
  ['cashier', {}],
  ['reception', {}],
] as const;

for (const [role, device] of TOURS) {
  const label = `${role}-${device === PHONE ? 'phone' : 'desktop'}`;
  test(`every screen and record tab opens for the ${label}`, async ({ browser }) => {
    const page = await signIn(browser, server.url, `demo-${role}`, DEMO_PASSWORD, device);
    const screens = await menuOf(page);
    expect(screens.length).toBeGreaterThan(4);
    for (const { path, meta } of screens) {
      await visit(page, path);
      await expectSound(page, `${label}-${meta.title}`);
    }
    await visit(page, '/elders/record/E00200092');
    await expect(front(page).getByRole('tab', { name: '时间线' })).toBeVisible();
    for (const tab of await front(page).getByRole('tab').all()) {
      await tab.dispatchEvent('click');
      await expectSound(page, `${label}-档案-${await tab.innerText()}`);
    }
  });
}
