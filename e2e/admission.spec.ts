import { expect, test } from '@playwright/test';
import { button, choose, dialog, field, front, keepPicture, openScreen, signIn } from './support/screens';
import { DEMO_PASSWORD, startDemo } from './support/server';

/** What the printer would get, as a PDF beside the pictures. */
async function keepPrint(page, name) {
  await expect(dialog(page).locator('.paper')).toBeVisible();
  await page.pdf({ path: `${test.info().project.outputDir}/screens/${name}.pdf`, preferCSSPageSize: true });
}

test('an admission ends in a signed contract and the printed notices, with nothing typed twice', async ({
  browser,
}) => {
  const server = await startDemo();
  const page = await signIn(browser, server.url, 'demo-reception', DEMO_PASSWORD);
  try {
    await openScreen(page, '长者', '入住办理');
    const form = front(page);
    await field(form, '身份证号').fill('11010519491231002X');
    await field(form, '姓名').fill('周桂芳');
    await button(form, '下一步').click();
    await button(form, '添加家属').click();
    await field(form, '家属姓名').fill('周明');
    await choose(page, field(form, '关系'), '儿子');
    await button(form, '下一步').click();
    await button(form, '先建档').click();
    await expect(form).toContainText('还没有能力评估');
    await keepPicture(page, 'admission-assessment');
    await button(form, '下一步').click();
    await choose(page, field(form, '床位'), '同房：男');
    await expect(form).toContainText('是异性');
    await choose(page, field(form, '床位'), /双人间，同房：女/);
    await choose(page, field(form, '护理等级'), '介助');
    await button(form, '下一步').click();
    await form.getByText('现金').click();
    await button(form, '确认入住').click();

    await button(form, '生成合同').click();
    await expect(field(dialog(page), '签约人')).toHaveValue('周明');
    await button(dialog(page), '生成').click();
    await expect(dialog(page)).toContainText(
      /周桂芳，女，1949年12月31日出生，证件号 11010519491231002X.*合计每月 5,400.00 元.*押金 5,000.00 元/,
    );
    await keepPrint(page, 'contract');
    await button(page, '登记签署').click();
    await dialog(page)
      .locator('input[type=file]')
      .setInputFiles({ name: '合同.pdf', mimeType: 'application/pdf', buffer: Buffer.from('%PDF-1.4') });
    await expect(dialog(page)).toContainText('已上传');
    await button(dialog(page), '保存').click();
    await expect(page.getByRole('link', { name: '查看签好的合同' })).toBeVisible();

    for (const paper of ['风险告知书', '床头卡']) {
      await dialog(page).locator('.ant-modal-close').click();
      await button(form, paper).click();
      await expect(dialog(page)).toContainText(/周桂芳.*护理等级：介助/);
      await keepPrint(page, paper);
    }
    await dialog(page).locator('.ant-modal-close').click();
    await keepPicture(page, 'admission-done');
  } finally {
    await page.context().close();
    await server.stop();
  }
});
