import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

test.each(['docs/console-behaviour.md', 'docs/protocol-faults.md'])(
  'every row of %s names a test that exists',
  (page) => {
    const rows = readFileSync(page, 'utf8')
      .split('\n')
      .filter((line) => line.startsWith('| ') && !/^\| -|\| Test +\|$/.test(line));
    expect(rows.length).toBeGreaterThan(20);
    for (const row of rows) {
      const [file, name] = row
        .split('|')
        .slice(-3, -1)
        .map((cell) => cell.trim().replaceAll('`', ''));
      expect(readFileSync(file.startsWith('e2e/') ? file : `src/${file}`, 'utf8'), `${file}: ${name}`).toContain(
        `'${name.replace(/…$/, '')}`,
      );
    }
  },
);
