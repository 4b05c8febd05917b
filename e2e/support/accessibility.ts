import axe from 'axe-core';

/** Runs in the page. */
async function audit(scope) {
  const root = document.querySelector(scope);
  const options = { resultTypes: ['violations'], iframes: false, preload: false, selectors: false };

  // Contrast takes most of axe's time, and a table repeats a few colours in hundreds of cells.
  // So one text is measured for each colour on each stack of backgrounds.
  const backdrops = new Map([[null, '']]);
  function backdropOf(element) {
    if (!backdrops.has(element)) {
      const { backgroundColor, backgroundImage, opacity } = getComputedStyle(element);
      const own = `${backgroundColor} ${backgroundImage} ${opacity};`.replace('rgba(0, 0, 0, 0) none 1;', '');
      backdrops.set(element, backdropOf(element.parentElement) + own);
    }
    return backdrops.get(element);
  }
  const samples = new Map();
  for (const element of root.querySelectorAll('*')) {
    const text = [...element.childNodes].map((node) => (node.nodeType === Node.TEXT_NODE ? node.data : '')).join('');
    const words = (text || element.value || '').toString().trim();
    if (!words || !element.checkVisibility({ visibilityProperty: true }) || element.closest(':disabled')) continue;
    const { color, fontSize, fontWeight } = getComputedStyle(element);
    // Axe passes no verdict on a single character or on mere punctuation, so these must not stand for words.
    const look = [color, fontSize, fontWeight, backdropOf(element), /[\p{L}\p{N}].|.[\p{L}\p{N}]/u.test(words)].join();
    if (!samples.has(look)) samples.set(look, element);
  }

  // `region` is slow too, and its findings are never more than moderate.
  const OFF = { enabled: false };
  const structure = await window.axe.run(root, { ...options, rules: { 'color-contrast': OFF, region: OFF } });
  const contrast = await window.axe.run([...samples.values()], { ...options, runOnly: ['color-contrast'] });
  // The library puts a tab's close button and the overflow button inside the tab list, and has no option to move them.
  const isOfAntdTabs = ({ any }) =>
    any[0]?.id === 'aria-required-children' &&
    any[0].relatedNodes.length > 0 &&
    any[0].relatedNodes.every(({ html }) => /^<button[^>]* class="ant-tabs-(tab-remove|nav-more)"/.test(html));
  return [...structure.violations, ...contrast.violations].flatMap(({ id, nodes }) =>
    nodes
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .filter((node) => !isOfAntdTabs(node))
      .map(({ html, failureSummary }) => `axe ${id}: ${html} ${failureSummary.replace(/\s+/g, ' ')}`),
  );
}

/** The serious and critical findings of axe within `scope`, a line for each element. */
export async function axeFindings(page, scope = 'html') {
  // Loaded once for each document, which `@axe-core/playwright` would do for each screen.
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  return page.evaluate(audit, scope);
}
