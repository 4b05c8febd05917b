import { execFileSync } from 'node:child_process';
import { expect, test } from '@playwright/test';
import { startPostgres } from '../src/app/testing/postgres';
import { freePort, startRedis } from '../src/app/testing/programs';
import { apiAs } from './support/api';
import { expectRising, watchMedia, withFakeMedia } from './support/media';
import { button, field, newPage, signIn } from './support/screens';
import { DEMO_PASSWORD, DEMO_START, startServer } from './support/server';

test.use(withFakeMedia);

const stops = [];
test.afterAll(async ({ browser }) => {
  for (const context of browser.contexts()) await context.close();
  for (const stop of stops.reverse()) await stop();
});

test("a tablet on one instance raises an alarm on the other's screen, and the call carries sound and pictures", async ({
  browser,
}) => {
  const [postgres, port] = [startPostgres(), await freePort()];
  stops.push(postgres.stop, await startRedis(port));
  const env = { DATABASE_URL: postgres.url('postgres'), REDIS_URL: `redis://127.0.0.1:${port}` };
  execFileSync('node', ['bin/yiyang.js', 'copy-to-postgres', env.DATABASE_URL, '--data', process.env.SHARED_DEMO]);
  const [first, second] = [await startServer(DEMO_START, [], env), await startServer(DEMO_START, [], env)];
  stops.push(
    () => first.stop(),
    () => second.stop(),
  );

  const nurse = await signIn(browser, second.localUrl, 'demo-nurse', DEMO_PASSWORD);
  await nurse.evaluate(watchMedia);
  const tablet = await newPage(browser, first.localUrl, { viewport: { width: 1024, height: 640 } });
  await tablet.addInitScript(watchMedia);
  await tablet.goto('/tablet');
  const api = await apiAs(second, 'demo-nurse', DEMO_PASSWORD);
  const code = await field(tablet, '配对码').innerText();
  await api('POST', '/homecare/device/xd/tablet/pair', { code, place: '棋牌室' });
  await expect(button(nurse, '通话已连接，点击断开')).toBeVisible();

  await button(tablet, /SOS/).click();
  await expect(nurse.locator('.alarm-banner')).toContainText('棋牌室');
  await button(nurse, '视频接听').click();
  for (const page of [nurse, tablet]) await expectRising(page, 'bytes', 'energy', 'frames');
});
