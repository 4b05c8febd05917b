import { expect, test } from '@playwright/test';
import { apiAs } from './support/api';
import { front, keepPicture, PHONE, signIn, visit } from './support/screens';
import { ADMIN_PASSWORD, DEMO_PASSWORD, startDemo } from './support/server';

// Each screen is opened once, by the role with the fewest screens that has it: a page that needs a call
// which its users may not make fails here. With `TOUR_ALL=1` every role opens all of its screens, at phone width too.
const GUIDES = [
  'carer',
  'storekeeper',
  'cook',
  'dispatcher',
  'doctor',
  'cashier',
  'reception',
  'nurse',
  'headnurse',
  'director',
  'admin',
];
const DESKTOP = { width: 1366, height: 768 };
const accountOf = (role) => (role === 'admin' ? ['admin', ADMIN_PASSWORD] : [`demo-${role}`, DEMO_PASSWORD]);
let server;

test.describe.configure({ mode: 'parallel' });
test.beforeAll(async () => {
  server = await startDemo();
});
test.afterEach(({ browser }) => Promise.all(browser.contexts().map((context) => context.close())));
test.afterAll(() => server.stop());

const menus = new Map();
async function screensOf(role) {
  if (!menus.has(role)) {
    const { menu } = await (await apiAs(server, ...accountOf(role)))('GET', '/sys/permission/getUserPermissionByToken');
    menus.set(
      role,
      menu.flatMap((item) => item.children ?? item).filter((item) => !item.hidden),
    );
  }
  return menus.get(role);
}

async function expectSound(page, name) {
  await page.waitForFunction(
    () => !document.querySelector('.page:not([hidden]) .ant-table-placeholder:not(:has(.ant-empty))'),
  );
  for (const size of process.env.TOUR_ALL ? [DESKTOP, PHONE.viewport] : [DESKTOP]) {
    await page.setViewportSize(size);
    await expect(page.locator('.ant-layout-sider')).toHaveCount(size === DESKTOP ? 1 : 0);
    await keepPicture(page, `${size.width}-${name}`);
    const overflow = () => front(page).evaluate((element) => element.scrollWidth - element.clientWidth);
    await expect.poll(overflow, `${name} overflows sideways at ${size.width}`).toBe(0);
  }
  await expect(
    front(page).locator('.ant-result, .ant-alert-warning:has-text("权限"), .ant-alert-error:has(button)'),
  ).toHaveCount(0);
}

for (const [index, role] of GUIDES.entries()) {
  test(`the ${role}'s screens open`, async ({ browser }) => {
    const seen = new Set();
    for (const earlier of process.env.TOUR_ALL ? [] : GUIDES.slice(0, index))
      for (const { path } of await screensOf(earlier)) seen.add(path);
    const page = await signIn(browser, server.url, ...accountOf(role));
    // Without tabs, pages that were seen do not pile up behind the one in front.
    await page.evaluate(() => localStorage.setItem('yiyang.settings', '{"multipage":false}'));
    await page.reload();
    expect((await screensOf(role)).length).toBeGreaterThan(4);
    for (const { path, meta } of await screensOf(role)) {
      if (seen.has(path) && meta.title !== '首页') continue;
      await visit(page, path);
      await expectSound(page, `${role}-${meta.title}`);
    }
    if (!['carer', 'cashier', 'director'].includes(role)) return;
    await visit(page, '/elders/record/E00200092');
    await expect(front(page).getByRole('tab', { name: '时间线' })).toBeVisible();
    for (const tab of await front(page).getByRole('tablist').first().getByRole('tab').all()) {
      await tab.dispatchEvent('click');
      await expectSound(page, `${role}-档案-${await tab.innerText()}`);
    }
  });
}
