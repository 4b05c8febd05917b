import { expect, test } from '@playwright/test';
import { front, keepPicture, PHONE, signIn } from './support/screens';
import { startServer } from './support/server';

const PASSWORD = 'demo-password';
let server;

test.beforeAll(async () => {
  server = await startServer('2026-06-18 10:10:00', ['--demo'], { YIYANG_DEMO_PASSWORD: PASSWORD });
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

/** Within the running app, as a link would, so that the tour does not reload it for every screen. */
async function visit(page, path) {
  await page.evaluate((address) => {
    history.pushState({}, '', address);
    dispatchEvent(new PopStateEvent('popstate'));
  }, path);
  await expect(front(page)).toHaveAttribute('data-address', path);
  await expect(front(page).locator('.panel:not(.ant-skeleton)').first()).toBeVisible();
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
    const page = await signIn(browser, server.url, `demo-${role}`, PASSWORD, device);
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
