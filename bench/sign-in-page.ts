import { chromium } from '@playwright/test';
import { findChromium } from '../scripts/browser.js';

/** The bytes that Chromium receives, headers included, from an empty cache until the form shows. */
export async function measureSignInPage(url: string): Promise<number> {
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const page = await browser.newPage();
    await page.goto(url, { waitUntil: 'networkidle' });
    await page.getByLabel('密码').waitFor();
    const entries = await page.evaluate(() =>
      performance.getEntries().map((entry) => (entry as PerformanceResourceTiming).transferSize),
    );
    return entries.filter(Boolean).reduce((total, bytes) => total + bytes, 0);
  } finally {
    await browser.close();
  }
}
