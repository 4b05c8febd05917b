import { parse } from 'csv-parse/sync';
import { Refusal } from '#platform/shared';
import type { Cell } from './sheet';

const DELIMITERS = [',', '\t', ';', '|', '，'];
const SAMPLE_CHARACTERS = 20_000;

/** Digits and separators have a zero byte in UTF-16, and nothing does in the other encodings. */
function likelyEncodings(bytes: Buffer): string[] {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return ['utf-16le'];
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return ['utf-16be'];
  const head = [...bytes.subarray(0, 2000)];
  const zerosAt = (parity: number): number => head.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  if (zerosAt(0) + zerosAt(1) > head.length / 20) return [zerosAt(1) > zerosAt(0) ? 'utf-16le' : 'utf-16be'];
  return ['utf-8', 'gb18030'];
}

function decodeAs(encoding: string, bytes: Buffer): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

export function decodeText(bytes: Buffer): string {
  for (const encoding of likelyEncodings(bytes)) {
    // oxlint-disable-next-line no-control-regex -- old programs end a text file with Ctrl-Z or padding
    const text = decodeAs(encoding, bytes)?.replace(/[\x00\x1a]+$/, '');
    // oxlint-disable-next-line no-control-regex -- control characters are what tells a binary file
    if (text !== undefined && !/[\x00-\x08\x0e-\x19]/.test(text)) return text;
  }
  throw new Refusal('这不是表格文件，或文件已损坏。可以导入 xlsx、xls，以及 UTF-8、UTF-16、GBK 编码的 CSV');
}

/** The character that splits the line with the most cells, unless Excel's `sep=` line names one. */
function delimiterOf(text: string): string {
  const named = /^"?sep=(.)/i.exec(text)?.[1];
  if (named) return named;
  const lines = text
    .slice(0, SAMPLE_CHARACTERS)
    .replace(/"[^"]*"/g, 'x')
    .split(/[\r\n]+/);
  const cellsWith = (delimiter: string): number => {
    const filled = lines.map((line) => line.split(delimiter).filter((cell) => /[^\s,;]/.test(cell)).length);
    return filled
      .sort((a, b) => b - a)
      .slice(0, 3)
      .reduce((total, count) => total + count, 0);
  };
  return DELIMITERS.reduce((best, delimiter) => (cellsWith(delimiter) > cellsWith(best) ? delimiter : best));
}

export function readDelimited(text: string): Cell[][] {
  try {
    return parse(text, {
      delimiter: delimiterOf(text),
      record_delimiter: ['\r\r\n', '\r\n', '\n', '\r'],
      relax_column_count: true,
      relax_quotes: true,
      ltrim: true,
    });
  } catch {
    throw new Refusal('CSV 文件里有没配对的引号，无法分出各行。请用 Excel 或 WPS 打开检查，另存后再试');
  }
}
