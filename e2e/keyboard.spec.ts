import { expect, test } from '@playwright/test';
import { button, dialog, field, front, signIn, visit } from './support/screens';
import { DEMO_PASSWORD, startDemo } from './support/server';

/** Longer than the pause after which typing is searched for. */
const PAUSE_MS = 700;
let server;

test.beforeAll(async () => {
  server = await startDemo();
});
test.afterEach(({ browser }) => Promise.all(browser.contexts().map((context) => context.close())));
test.afterAll(() => server.stop());

/** Sends what a pinyin input method sends. */
async function inputMethod(page) {
  const cdp = await page.context().newCDPSession(page);
  return {
    compose: (text) =>
      cdp.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length }),
    press: (key) =>
      cdp.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key, code: key, windowsVirtualKeyCode: 229 }),
    commit: (text) => cdp.send('Input.insertText', { text }),
  };
}

test('a nurse searches and records a leave with the keyboard and an input method alone', async ({ browser }) => {
  const page = await signIn(browser, server.url, 'demo-nurse', DEMO_PASSWORD);
  const ime = await inputMethod(page);
  const [searched, saved] = [[], []];
  page.on('request', (request) => {
    const { pathname, searchParams } = new URL(request.url());
    if (searchParams.has('keyword')) searched.push(searchParams.get('keyword'));
    if (pathname === '/elders/leave/add') saved.push(request.postDataJSON().reason);
  });
  await visit(page, '/elders/leaves');

  const search = field(front(page), '搜索');
  await search.focus();
  await ime.compose('wang');
  await page.waitForTimeout(PAUSE_MS);
  await expect(search).toHaveValue('wang');
  await ime.commit('王');
  await expect.poll(() => searched).toEqual(['王']);

  const opener = button(front(page), '登记请假');
  await opener.press('Enter');
  const elder = field(dialog(page), '长者');
  await expect(elder).toBeFocused();
  await ime.compose("li'xiu");
  await page.waitForTimeout(PAUSE_MS);
  await expect(elder).toHaveValue("li'xiu");
  await ime.commit('E00200092');
  await expect(page.locator('.ant-select-dropdown:visible .ant-select-item-option')).toHaveCount(1);
  await page.keyboard.press('Enter');
  await expect(elder).toHaveAttribute('aria-expanded', 'false');
  expect(searched).toEqual(['王', 'E00200092']);

  const reason = field(dialog(page), '事由');
  // The first stop is the button that empties the choice.
  await page.keyboard.press('Tab');
  await page.keyboard.press('Tab');
  await expect(dialog(page).getByRole('radio', { name: '回家' })).toBeFocused();
  await page.keyboard.press('Tab');
  await expect(reason).toBeFocused();
  await ime.compose("tan'qin");
  await ime.press('Escape');
  await ime.press('Enter');
  await ime.commit('探亲');
  await expect(reason).toHaveValue('探亲');
  await page.keyboard.type('2');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  expect(saved).toEqual(['探亲2']);
  await expect(opener).toBeFocused();
});

test("the Enter that ends a word does not move on in the vital signs' grid", async ({ browser }) => {
  const page = await signIn(browser, server.url, 'demo-nurse', DEMO_PASSWORD);
  const ime = await inputMethod(page);
  await visit(page, '/health/vitals-entry');
  const cells = front(page).locator('[data-cell="temperature.value"]');
  await cells.first().focus();
  await ime.compose('36');
  await ime.press('Enter');
  await ime.commit('36');
  await expect(cells.first()).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(cells.nth(1)).toBeFocused();
});
