import { expect } from '@playwright/test';
import { axeFindings } from './accessibility';

/** Gives a function that waits for the page's requests, and returns what has gone wrong since it was last called. */
export function watchFaults(page) {
  const faults = [];
  const underWay = new Set();

  async function judge(request) {
    const response = await request.response();
    const { pathname } = new URL(request.url());
    if (response.status() >= 400) faults.push(`request ${pathname}: HTTP ${response.status()}`);
    else if (request.resourceType() === 'fetch' && response.headers()['content-type']?.includes('json')) {
      const { success, message } = await response.json();
      if (success === false) faults.push(`request ${pathname}: ${message}`);
    }
    underWay.delete(request);
  }
  page.on('console', (entry) => entry.type() === 'error' && faults.push(`console: ${entry.text()}`));
  page.on('request', (request) => underWay.add(request));
  page.on('requestfinished', (request) => judge(request).catch((error) => faults.push(`request: ${error.message}`)));
  page.on('requestfailed', (request) => {
    faults.push(`request ${new URL(request.url()).pathname}: ${request.failure().errorText}`);
    underWay.delete(request);
  });

  return async (scope?: string) => {
    await expect.poll(() => [...underWay].map((request) => request.url()), { intervals: [25] }).toEqual([]);
    const findings = await axeFindings(page, scope);
    return [...faults.splice(0), ...findings];
  };
}
