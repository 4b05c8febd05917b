import { defineConfig } from '@playwright/test';
import { PLAIN_HTTP_HOST } from './e2e/support/server';
import { findChromium } from './scripts/browser.js';

export default defineConfig({
  testDir: 'e2e',
  workers: 2,
  globalSetup: './e2e/support/shared-demo.ts',
  timeout: 240_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  // A test that passes only the second time is still reported, as flaky.
  retries: process.env.CI ? 1 : 0,
  reporter: 'list',
  use: {
    actionTimeout: 20_000,
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: findChromium(),
      args: [`--host-resolver-rules=MAP ${PLAIN_HTTP_HOST} 127.0.0.1`, '--no-proxy-server', '--disable-quic'],
    },
  },
});
