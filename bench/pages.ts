import { chromium } from '@playwright/test';
import type { Browser, Page } from '@playwright/test';
import { authenticate } from '#domains/system/server';
import { createServer, openRuntime } from '#platform/server';
import { TOKEN_HEADER } from '#platform/shared';
import { findChromium } from '../scripts/browser.js';
import { domains } from '../src/app/server/domains';
import { Client } from './client';
import { growHome, HOME_NOW } from './grown-home';
import { DEMO_PASSWORD, startProgram } from './program';
import { median, report } from './report';
import { statementsOf } from './statements';

const USER = 'demo-director';
/** A page that misses is opened again up to this often, because one pause of the machine can double a time. */
const MOST_ROUNDS = Number(process.env.BENCH_ROUNDS ?? 5);
const QUIET_MS = 150;

interface Screen {
  path: string;
  meta: { title: string };
  hidden?: boolean;
  children?: Screen[];
}

interface Asked {
  url: string;
  body?: string;
}

/** Until the last change to the page, once no call is under way. It runs in the browser. */
async function openAndTime([address, quietMs]: [string, number]): Promise<{ ms: number; asked: Asked[] }> {
  const [started, plainFetch, asked] = [performance.now(), window.fetch, [] as Asked[]];
  let [pending, changedAt] = [0, started];
  window.fetch = async (input, init) => {
    asked.push({ url: input as string, body: typeof init?.body === 'string' ? init.body : undefined });
    pending++;
    const response = await plainFetch(input, init);
    await response
      .clone()
      .arrayBuffer()
      .finally(() => pending--);
    changedAt = performance.now();
    return response;
  };
  const drawn = (): void => void requestAnimationFrame(() => setTimeout(() => (changedAt = performance.now())));
  const observer = new MutationObserver(drawn);
  observer.observe(document.querySelector('.page')?.parentElement ?? document.body, { childList: true, subtree: true });
  history.pushState({ key: address }, '', address);
  dispatchEvent(new PopStateEvent('popstate'));
  const isWhole = (): boolean =>
    pending === 0 &&
    Boolean(document.querySelector(`.page[data-address="${address}"] .panel`)) &&
    !document.querySelector('.page .ant-skeleton, .page .ant-spin-spinning');
  // Twice, so that a long piece of drawing is not taken for quiet.
  for (let quiet = 0; quiet < 2; quiet = isWhole() && performance.now() - changedAt > quietMs ? quiet + 1 : 0) {
    if (performance.now() - started > 300_000) throw new Error(`${address} did not open`);
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
  observer.disconnect();
  window.fetch = plainFetch;
  return { ms: changedAt - started, asked };
}

async function signIn(browser: Browser, url: string): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, reducedMotion: 'reduce' });
  page.setDefaultTimeout(120_000);
  await page.addInitScript(() => localStorage.setItem('yiyang.settings', '{"multipage":false}'));
  await page.goto(url);
  await page.getByLabel('账号').fill(USER);
  await page.getByLabel('密码').fill(DEMO_PASSWORD);
  await page.getByRole('button', { name: '登录', exact: true }).click();
  await page.locator('.page .panel:not(.ant-skeleton)').first().waitFor();
  return page;
}

/** Each screen's calls once more, in this process, where the statements can be counted. */
async function countQueries(
  dataDir: string,
  token: string,
  calls: Asked[][],
): Promise<{ count: number; ms: number }[]> {
  const runtime = await openRuntime({ domains, dataDir, clock: () => HOME_NOW });
  const app = await createServer(runtime, { authenticate, version: 'bench', withoutScheduler: true });
  const headers = { [TOKEN_HEADER]: token, 'content-type': 'application/json' };
  const counts = [];
  for (const asked of calls) {
    const replay = async (): Promise<void> => {
      for (const { url, body } of asked) await app.inject({ method: body ? 'POST' : 'GET', url, headers, body });
    };
    const tries = [];
    // The least of three, since the background services ask a little too.
    for (let turn = 0; turn < 3; turn++) {
      const started = performance.now();
      tries.push({ count: (await statementsOf(replay)).length, ms: performance.now() - started });
    }
    counts.push({ count: Math.min(...tries.map(({ count }) => count)), ms: Math.min(...tries.map(({ ms }) => ms)) });
  }
  await app.close();
  await runtime.database.close();
  return counts;
}

export async function pages(folder: string): Promise<void> {
  const homes = [await growHome(folder, 3), await growHome(folder, 30)];
  const programs = await Promise.all(homes.map((home) => startProgram(home, { now: HOME_NOW })));
  const clients = await Promise.all(programs.map(({ url }) => Client.signIn(url, USER)));
  const { menu = [] } = (await clients[0]?.ask<{ menu: Screen[] }>('/sys/permission/getUserPermissionByToken')) ?? {};
  const wanted = new RegExp(process.env.BENCH_SCREENS ?? '');
  const listed = menu
    .flatMap((item) => item.children ?? item)
    .filter((item) => !item.hidden && wanted.test(item.meta.title));
  const screens = [...new Map(listed.map((screen) => [screen.path, screen])).values()].map((screen) => ({
    ...screen,
    ms: [Infinity, Infinity],
    asked: [[], []] as Asked[][],
  }));
  const ratioOf = ({ ms: [small = NaN, large = NaN] }: { ms: number[] }): number => large / small;

  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    for (let round = 0; round < MOST_ROUNDS; round++) {
      const left = screens.filter((screen) => round === 0 || ratioOf(screen) > 2);
      // A new browser each round, with nothing remembered.
      const tabs = await Promise.all(programs.map(({ url }) => signIn(browser, url)));
      for (const tab of tabs) await tab.evaluate(openAndTime, ['/account/center', QUIET_MS] as [string, number]);
      for (const screen of left)
        for (const [size, tab] of tabs.entries()) {
          const { ms, asked } = await tab.evaluate(openAndTime, [screen.path, QUIET_MS] as [string, number]);
          screen.ms[size] = Math.min(screen.ms[size] ?? Infinity, ms);
          if (round === 0) screen.asked[size] = asked;
        }
      for (const tab of tabs) await tab.close();
    }
  } finally {
    await browser.close();
    for (const program of programs) await program.stop();
  }

  const queries = [];
  for (const [size, home] of homes.entries())
    queries.push(
      await countQueries(
        home,
        clients[size]?.token ?? '',
        screens.map(({ asked }) => asked[size] ?? []),
      ),
    );
  const [few = [], many = []] = queries;
  const lines = screens.map((screen, index) => {
    const both = [few[index], many[index]];
    const [page, server] = [screen.ms, both.map((cost) => cost?.ms)].map((ms) =>
      ms.map((one) => one?.toFixed(0)).join(' → '),
    );
    const text = `${screen.meta.title} ${page} ms (server ${server} ms, ${both.map((cost) => cost?.count).join(' → ')} queries)`;
    return { text, isSlow: ratioOf(screen) > 2, asksMore: (many[index]?.count ?? 0) > (few[index]?.count ?? 0) };
  });
  if (process.env.BENCH_SCREENS !== undefined) for (const { text } of lines) console.log(text);
  const named = (found: typeof lines): string => found.map(({ text }) => `\n       ${text}`).join('');
  const [slow, asking] = [lines.filter(({ isSlow }) => isSlow), lines.filter(({ asksMore }) => asksMore)];
  const ratios = screens.map(ratioOf);
  const spread = `median ${median(ratios).toFixed(2)} times, at most ${Math.max(...ratios).toFixed(2)}`;
  report(
    `${screens.length} screens with ten times the data`,
    spread + named(slow),
    'at most 2 times',
    slow.length === 0,
  );
  report('screens whose number of queries grows', asking.length + named(asking), 'none', asking.length === 0);
}
