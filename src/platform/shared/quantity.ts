/** Quantities are integer thousandths (`…Milli`), so that half a tablet adds up exactly. */
export const MILLI = 1000;
export const MAX_MILLI = 1_000_000 * MILLI;

/** `1500` is `1.5`. */
export const formatQuantity = (milli: number): string => String(milli / MILLI);

/** Thousandths from `0.5`, `1/2`, `½` or `半`. Null when it is no number, or is finer than a thousandth. */
export function parseQuantity(typed: string): number | null {
  const text = typed.trim();
  const named = { 半: 500, '½': 500, '¼': 250, '¾': 750 };
  if (Object.hasOwn(named, text)) return named[text as keyof typeof named];
  // Only full-width forms are folded: NFKC would read 1½ as 11/2.
  const plain = text.replace(/[．-９]/g, (character) => character.normalize('NFKC'));
  const [, above, below] = /^([1-9])\/([2-9])$/.exec(plain) ?? [];
  if (above && below) return Math.round((Number(above) * MILLI) / Number(below));
  const [, sign, whole, decimals = ''] = /^(-?)(\d+)(?:\.(\d{0,3}))?$/.exec(plain) ?? [];
  if (!whole) return null;
  const milli = Number(whole) * MILLI + Number(decimals.padEnd(3, '0'));
  return sign ? 0 - milli : milli;
}
