import { expect, test } from 'vitest';
import { entriesOf, fillAddress, trailTo } from './menu-tree';

const node = (path, more = {}) => ({ id: path, path, component: 'a/B', route: '1', meta: { title: path }, ...more });

test('placeholders come from a fixed list, and nothing is evaluated', () => {
  const values = { origin: 'http://home.test', username: 'a%26b' };
  expect(fillAddress('{{ origin }}/report?u={{username}}', values)).toBe('http://home.test/report?u=a%26b');
  for (const template of ['{{ alert(1) }}', 'http://a.test/{{constructor}}', 'http://a.test/{{token}}', '{{username}}'])
    expect(fillAddress(template, values)).toBeUndefined();
});

test('an entry with route 0 is in the menu but is no route, and a hidden one is the reverse', () => {
  const children = [node('/a/:id', { hidden: true }), node('/a/list'), node('/b', { route: '0' })];
  const menu = [node('/a', { component: 'layouts/RouteView', children })];
  const paths = (nodes) => nodes.map(({ path }) => path);
  expect(paths(entriesOf(menu))).toEqual(['/a/list', '/b']);
  expect(['/a/7', '/a/list', '/b'].map((path) => paths(trailTo(menu, path)))).toEqual([
    ['/a', '/a/:id'],
    ['/a', '/a/list'],
    [],
  ]);
});
