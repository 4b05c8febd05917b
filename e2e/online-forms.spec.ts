import { expect, test } from '@playwright/test';
import { apiAs } from './support/api';
import { button, choose, dialog, field, front, keepPicture, openScreen, PHONE, signIn, visit } from './support/screens';
import { ADMIN_PASSWORD, DEMO_PASSWORD, startDemo } from './support/server';

const PLACE = '=1+1<img src=x onerror="prints++">';

async function publishFor(page, name, label, role) {
  await button(front(page).getByRole('row', { name }), '发布').click();
  await choose(page, field(dialog(page), label), role, role);
  await field(dialog(page), label).blur();
  await button(dialog(page), '发布').click();
  await expect(button(front(page).getByRole('row', { name }), '撤下')).toBeVisible();
}

async function designForm(page) {
  await visit(page, '/online/cgform');
  await button(page, '新建表单').click();
  await field(dialog(page), '表单名称').fill('报修单');
  const settings = dialog(page).getByRole('region', { name: '设置' });
  async function add(where, kind, name, more = {}) {
    await button(dialog(page), where).click();
    await page.getByRole('menuitem', { name: kind, exact: true }).click();
    await expect(page.getByRole('menuitem', { name: kind, exact: true })).toHaveCount(0);
    for (const [label, value] of Object.entries({ 名称: name, ...more })) await field(settings, label).fill(value);
  }
  await add('加一项', '单行文字', '地点');
  await field(settings, '必填').check();
  await add('加一项', '子表', '配件');
  await add('加一列', '单行文字', '品名');
  await add('加一列', '金额', '价格');
  await add('加一项', '金额', '费用', { 自动计算: '合计([配件.价])' });
  await expect(settings).toContainText('没有叫「配件.价」的项目');
  await field(settings, '自动计算').fill('合计([配件.价格])');

  const preview = dialog(page).getByRole('region', { name: '预览' });
  await button(preview, '添加配件').click();
  await field(preview, '价格').fill('12.5');
  await expect(field(preview, '费用')).toHaveValue('12.50');
  await keepPicture(page, 'forms-designer');
  await button(dialog(page), '保存').click();
  await publishFor(page, /报修单/, '谁能填写', '护理员');
}

async function designFlow(page) {
  await visit(page, '/flows/design');
  await button(page, '新建流程').click();
  await choose(page, field(dialog(page), '用于'), '报修单', '报修单');
  await expect(button(dialog(page), '发布')).toBeDisabled();
  async function approvedBy(role) {
    await choose(page, dialog(page).getByRole('combobox', { name: '角色' }), role, role);
    await field(dialog(page), '步骤名称').fill(`${role}审批`);
  }
  await approvedBy('护士长');
  await button(dialog(page), '加条件').click();
  await choose(page, field(dialog(page), '判断什么'), '费用');
  await field(dialog(page), '比较的值').fill('500');
  await button(dialog(page), '加审批').click();
  await approvedBy('院长');
  await dialog(page).locator('.flow-node.condition').click();
  await expect(field(dialog(page), '比较的值')).toHaveValue('500');
  await keepPicture(page, 'flows-designer');
  await button(dialog(page), '发布').click();
  await expect(front(page).getByRole('row', { name: /报修单/ })).toContainText('使用中');
}

async function designReport(page) {
  await visit(page, '/online/cgreport');
  await button(page, '新建报表').click();
  await field(dialog(page), '报表名称').fill('报修统计');
  await choose(page, field(dialog(page), '数据集'), '报修单', '报修单');
  async function add(part, number, choices) {
    await button(dialog(page), `添加${part}`).click();
    const group = dialog(page).getByRole('group', { name: `${part} ${number}` });
    for (const [label, option] of Object.entries(choices)) {
      await choose(page, field(group, label), option);
      await expect(page.locator('.ant-select-dropdown:visible')).toHaveCount(0);
    }
  }
  await add('筛选', 1, { 列: '记录状态', 值: '已通过' });
  await add('分组', 1, { 列: '地点' });
  await add('统计', 2, { 列: '费用' });
  await keepPicture(page, 'reports-designer');
  await button(dialog(page), '保存').click();
  await publishFor(page, /报修统计/, '谁能看', '护理员');
}

test('a repair request is designed, submitted, approved twice and counted, in its own station only', async ({
  browser,
}) => {
  const server = await startDemo();
  const director = await signIn(browser, server.url, 'demo-director', DEMO_PASSWORD);
  await designForm(director);
  await designFlow(director);
  await designReport(director);
  await openScreen(director, '数据', '报修统计');
  const reportPath = new URL(director.url()).pathname;

  const carer = await signIn(browser, server.url, 'demo-carer', DEMO_PASSWORD);
  await openScreen(carer, '流程', '报修单');
  const formId = carer.url().split('/online/cgformList/')[1];
  await carer.setViewportSize(PHONE.viewport);
  await button(carer, '填写').click();
  for (const [index, [name, price]] of [
    ['热水器', '580'],
    ['软管', '25.5'],
  ].entries()) {
    await button(dialog(carer), '添加配件').click();
    const line = dialog(carer).getByRole('group', { name: `配件 ${index + 1}` });
    await field(line, '品名').fill(name);
    await field(line, '价格').fill(price);
  }
  await button(dialog(carer), '提交审批').click();
  await expect(dialog(carer)).toContainText('请填写地点');
  await field(dialog(carer), '地点').fill(PLACE);
  await keepPicture(carer, 'forms-fill');
  await button(dialog(carer), '提交审批').click();
  await expect(front(carer).getByRole('row', { name: /605\.50/ })).toContainText('审批中');
  expect(await carer.evaluate((id) => localStorage.getItem(`yiyang.enhance.${id}`), formId)).toContain(
    '合计([配件.价格])',
  );

  const head = await apiAs(server, 'demo-headnurse', DEMO_PASSWORD);
  const { records } = await head('GET', '/flow/approval/list', { box: 'waiting', keyword: '报修单' });
  await head('POST', '/flow/approval/approve', { id: records[0].id, opinion: '<i>属实</i>' });
  await director.reload();
  await expect(front(director)).toContainText('没有符合条件的记录');
  await visit(director, '/dashboard/analysis');
  await front(director)
    .getByRole('link', { name: /等我审批/ })
    .click();
  await button(front(director), /报修单 1 号/).click();
  await expect(dialog(director)).toContainText('<i>属实</i>');
  await keepPicture(director, 'flows-approval');
  await button(dialog(director), '同意').click();
  await button(dialog(director), '确认同意').click();
  await expect(button(front(director), /报修单 1 号/)).toHaveCount(0);

  await visit(director, reportPath);
  await expect(front(director).locator('tbody td')).toHaveText([PLACE, '1', '605.50']);
  await front(director).locator('[role=img] > div > svg').hover();
  await expect(front(director).getByText(PLACE)).toHaveCount(2);
  await keepPicture(director, 'reports-published');
  await button(carer, '1 号').click();
  await expect(carer.locator('.print-only')).toContainText([PLACE]);
  await expect(dialog(carer)).toContainText('已通过');
  await keepPicture(carer, 'forms-entry');
  for (const page of [director, carer]) await expect(page.locator('img[src="x"]')).toHaveCount(0);

  const elsewhere = await apiAs(server, 'admin', ADMIN_PASSWORD);
  for (const path of [
    '/sys/permission/getUserPermissionByToken',
    '/online/cgform/head/list',
    '/flow/design/list',
    '/flow/approval/list',
    '/online/cgreport/head/list',
  ])
    expect(JSON.stringify(await elsewhere('GET', path))).not.toMatch(/报修单|报修统计/);
  await expect(elsewhere('GET', `/online/cgform/api/${formId}/list`)).rejects.toThrow('找不到');
  await expect(elsewhere('GET', '/online/cgreport/api/getData', { id: reportPath.split('/').at(-1) })).rejects.toThrow(
    '找不到',
  );

  await Promise.all([director, carer].map((page) => page.context().close()));
  await server.stop();
});
