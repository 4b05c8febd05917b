import { readFileSync } from 'node:fs';
import { read, utils } from '@e965/xlsx';
import { expect, test } from '@playwright/test';
import { button, choose, dialog, field, front, keepPicture, openScreen, signIn } from './support/screens';
import { startServer } from './support/server';

const PASSWORD = 'admin-password';
let server, admin;

test.describe.configure({ mode: 'serial' });
test.beforeAll(async ({ browser }) => {
  server = await startServer('2026-06-18 10:10:00', [], { YIYANG_ADMIN_PASSWORD: PASSWORD });
  admin = await signIn(browser, server.url, 'admin', PASSWORD);
});
test.afterAll(async ({ browser }) => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  await server.stop();
});

const row = (scope, text) => scope.getByRole('row').filter({ hasText: text });
const tokenOf = (page) => page.evaluate(() => localStorage.getItem('yiyang.token'));

async function ask(token, method, path, body?) {
  const headers = { 'X-Access-Token': token, ...(body && { 'content-type': 'application/json' }) };
  return (await fetch(server.localUrl + path, { method, headers, body: body && JSON.stringify(body) })).json();
}

async function fillIn(page, values) {
  const form = page.getByRole('dialog').nth((await page.getByRole('dialog').count()) - 1);
  for (const [label, value] of Object.entries(values)) await field(form, label).fill(value);
  await button(form, '保存').click();
  await expect(form).toBeHidden();
}

test('a user whose role is limited to one department sees only that, until frozen', async ({ browser }) => {
  await openScreen(admin, '系统', '站院管理');
  await button(admin, '新增站院').click();
  await field(dialog(admin), '地址').click();
  for (const name of ['浙江省', '杭州市', '西湖区', '灵隐街道'])
    await admin.getByRole('menuitemcheckbox', { name }).click();
  await fillIn(admin, { 站院名称: '西湖分院', 街道门牌: '曙光路 1 号' });
  await expect(row(front(admin), '西湖分院')).toContainText('浙江省杭州市西湖区灵隐街道曙光路 1 号');
  await keepPicture(admin, 'admin-stations');
  await button(row(front(admin), '西湖分院'), '进入').click();
  await admin.waitForURL('**/dashboard/analysis');

  const token = await tokenOf(admin);
  const staff = {};
  for (const [departName, username, realname] of [
    ['护理部', 'wang', '王护理'],
    ['财务室', 'qian', '钱会计'],
  ]) {
    const { id } = (await ask(token, 'POST', '/sys/sysDepart/add', { departName })).result;
    const account = { username, realname, password: 'given-password', selecteddeparts: id };
    staff[username] = (await ask(token, 'POST', '/sys/user/add', account)).result.id;
  }

  await openScreen(admin, '系统', '角色管理');
  await button(admin, '新增角色').click();
  await fillIn(admin, { 角色名称: '护理主管' });
  await button(row(front(admin), '护理主管'), '授权').click();
  await field(dialog(admin), '搜索').fill('用户管理');
  await dialog(admin)
    .getByRole('treeitem', { name: /用户管理/ })
    .locator('.ant-tree-checkbox')
    .click();
  await keepPicture(admin, 'admin-grants');
  await fillIn(admin, {});

  await openScreen(admin, '系统', '数据规则');
  await button(admin, '新增数据规则').click();
  await choose(admin, field(dialog(admin), '限制哪个列表'), /^用户$/, '用户');
  await choose(admin, field(dialog(admin), '按哪一列'), '所属部门');
  await choose(admin, field(dialog(admin), '值'), '护理部');
  await choose(admin, field(dialog(admin), '用于哪些角色'), '护理主管', '护理主管');
  await keepPicture(admin, 'admin-rule');
  await fillIn(admin, { 规则名称: '只看护理部' });
  await expect(row(front(admin), '只看护理部')).toContainText('所属部门 是 护理部');

  await openScreen(admin, '系统', '用户管理');
  await button(admin, '新增用户').click();
  await choose(admin, field(dialog(admin), '角色'), '护理主管', '护理主管');
  await field(dialog(admin), '姓名').click();
  await choose(admin, field(dialog(admin), '部门'), '护理部');
  await keepPicture(admin, 'admin-new-user');
  await fillIn(admin, { 账号: 'zhao', 姓名: '赵主管', 初始密码: 'given-password' });

  const first = await ask('', 'POST', '/sys/login', { username: 'zhao', password: 'given-password' });
  const chosen = { oldpassword: 'given-password', password: 'own-password', confirmpassword: 'own-password' };
  await ask(first.result.token, 'PUT', '/sys/user/updatePassword', chosen);
  const user = await signIn(browser, server.url, 'zhao', 'own-password');
  const connected = user.waitForEvent('websocket');
  await user.reload();
  const socket = await connected;
  await openScreen(user, '系统', '用户管理');
  await expect(user.getByRole('menuitem')).toHaveText(['首页', '流程', '系统', '用户管理', '个人']);
  await expect(front(user).locator('.ant-table-row')).toHaveText([/王护理/, /赵主管/]);
  await expect(button(front(user), '修改')).toHaveCount(2);
  await expect(button(front(user), /新增用户|冻结|更多|回收站/)).toHaveCount(0);

  const own = await tokenOf(user);
  expect((await ask(own, 'GET', `/sys/user/queryById?id=${staff.wang}`)).result.realname).toBe('王护理');
  expect((await ask(own, 'GET', `/sys/user/queryById?id=${staff.qian}`)).message).toMatch(/^找不到/);
  const [download] = await Promise.all([user.waitForEvent('download'), button(front(user), '导出').click()]);
  const [sheet] = Object.values(read(readFileSync(await download.path())).Sheets);
  expect(utils.sheet_to_json(sheet).map((cells) => cells['姓名'])).toEqual(['王护理', '赵主管']);

  // The browser reports the 401 that signs the screen out.
  user.removeAllListeners('console');
  const closed = socket.waitForEvent('close');
  await button(row(front(admin), '赵主管'), '冻结').click();
  await button(dialog(admin), '确定').click();
  await closed;
  await expect(button(user, '登录')).toBeVisible();
  expect((await ask(own, 'GET', '/user/info')).code).toBe(401);
});

test('deleting the last row of the last page shows the page before, and %, _ and * are searched as typed', async () => {
  const token = await tokenOf(admin);
  for (const name of ['50%岗', 'A_岗', '*岗', ...Array.from({ length: 18 }, (_, index) => `A${index}岗`)])
    await ask(token, 'POST', '/sys/position/add', { name });
  await openScreen(admin, '系统', '职务管理');
  const rows = front(admin).locator('.ant-table-row');
  await front(admin).getByTitle('2', { exact: true }).click();
  await expect(rows).toHaveCount(1);
  await button(rows, '删除').click();
  await button(dialog(admin), '确定').click();
  await expect(rows).toHaveCount(20);
  for (const [typed, found] of [
    ['%', /50%岗/],
    ['A_', /A_岗/],
    ['*', /\*岗/],
  ]) {
    await field(front(admin), '搜索').fill(typed);
    await expect(rows).toHaveText([found]);
  }
});

test('a dictionary change shows without a new sign-in', async () => {
  const group = (await ask(await tokenOf(admin), 'GET', '/sys/permission/list')).result.find(({ children }) =>
    children?.some(({ name }) => name === '疫苗接种'),
  ).name;
  async function offered() {
    await openScreen(admin, group, '疫苗接种');
    await field(front(admin), '按疫苗筛选').click();
    return admin.locator('.ant-select-dropdown:visible');
  }
  await expect(await offered()).toContainText('流感疫苗');
  await openScreen(admin, '系统', '数据字典');
  await button(row(front(admin), 'vaccine'), '选项').click();
  await button(row(dialog(admin), '流感疫苗'), '修改').click();
  await expect(admin.getByRole('dialog')).toHaveCount(2);
  await fillIn(admin, { 名称: '四价流感疫苗' });
  await keepPicture(admin, 'admin-dictionary');
  await button(dialog(admin), '关闭').click();
  await expect(await offered()).toContainText('四价流感疫苗');
});
