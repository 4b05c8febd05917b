import { PassThrough } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { setImmediate } from 'node:timers/promises';
import ExcelJS from 'exceljs';
import type { Cell, PackedSheet } from './sheet';

const NUMBER_FORMATS = { text: '@', money: '#,##0.00', plain: 'General' };

/** Text is always stored as text, so an ID keeps its digits and a leading `=` is never a formula. */
export async function writeWorkbook(sheets: PackedSheet[]): Promise<Buffer> {
  const stream = new PassThrough();
  const bytes = buffer(stream);
  const book = new ExcelJS.stream.xlsx.WorkbookWriter({ stream, useStyles: true, useSharedStrings: true });
  for (const { name, columns, rowsJson } of sheets) {
    const sheet = book.addWorksheet(name.replace(/[\\/?*:[\]']/g, ' ').slice(0, 31), {
      views: [{ state: 'frozen', ySplit: 1 }],
    });
    sheet.columns = columns.map(({ header, width, format }) => ({
      header,
      width,
      style: { numFmt: NUMBER_FORMATS[format] },
    }));
    sheet.getRow(1).font = { bold: true };
    columns.forEach(({ note }, index) => {
      if (note) sheet.getCell(1, index + 1).note = note;
    });
    for (const batch of rowsJson) {
      for (const row of JSON.parse(batch) as Cell[][]) sheet.addRow(row).commit();
      // Lets what is written be compressed, instead of piling up.
      await setImmediate();
    }
    sheet.commit();
  }
  await book.commit();
  return bytes;
}
