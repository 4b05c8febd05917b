import { isDay } from './dates';

const WEIGHTS = [7, 9, 10, 5, 8, 4, 2, 1, 6, 3, 7, 9, 10, 5, 8, 4, 2];

export interface IdCard {
  /** Always 18 characters, with a capital X. */
  number: string;
  birthday: string;
  sex: '1' | '2';
}

/** Appends the check character of GB 11643 to 17 digits. */
export function withCheckDigit(digits: string): string {
  const sum = WEIGHTS.reduce((total, weight, index) => total + weight * Number(digits[index]), 0);
  return digits + '10X98765432'.charAt(sum % 11);
}

export function parseIdCard(text: string): IdCard | { problem: string } {
  const typed = text.normalize('NFKC').replace(/\s/g, '').replace(/[x×]$/, 'X');
  const number = /^\d{15}$/.test(typed) ? withCheckDigit(`${typed.slice(0, 6)}19${typed.slice(6)}`) : typed;
  if (!/^\d{17}[\dX]$/.test(number)) {
    const length = typed.length === 18 || typed.length === 15 ? '其中有不是数字的字符' : `现在是 ${typed.length} 位`;
    return { problem: `身份证号应为 18 位或 15 位，${length}` };
  }
  const birthday = `${number.slice(6, 10)}-${number.slice(10, 12)}-${number.slice(12, 14)}`;
  if (!isDay(birthday)) return { problem: `身份证号里的出生日期 ${birthday} 不存在，请核对` };
  if (withCheckDigit(number.slice(0, 17)) !== number) return { problem: '身份证号的校验位不对，请对照证件逐位核对' };
  return { number, birthday, sex: Number(number[16]) % 2 === 1 ? '1' : '2' };
}
