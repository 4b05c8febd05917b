/** Ten million yuan: far above any real amount, and small enough for exact integer arithmetic. */
export const MAX_FEN = 1_000_000_000;

/** `173572` is `1,735.72`. */
export function formatYuan(fen: number): string {
  const size = Math.abs(fen);
  const yuan = String(Math.floor(size / 100)).replace(/\B(?=(\d{3})+$)/g, ',');
  return `${fen < 0 ? '-' : ''}${yuan}.${String(size % 100).padStart(2, '0')}`;
}

/** Fen from plain decimal text, or null when it is no number or is finer than a fen. */
export function parseYuan(text: string): number | null {
  const match = /^(-?)(\d+)(?:\.(\d{0,2}))?$/.exec(text);
  if (!match) return null;
  const fen = Number(match[2]) * 100 + Number((match[3] ?? '').padEnd(2, '0'));
  return match[1] ? 0 - fen : fen;
}

/** `fen × numerator ÷ denominator`, rounded half up. All three are integers, none negative. */
export function shareOf(fen: number, numerator: number, denominator: number): number {
  return Math.floor((2 * fen * numerator + denominator) / (2 * denominator));
}

/** Shares of `fen` by integer weights that add up exactly: the largest remainders, then the earliest, get the odd fen. */
export function apportion(fen: number, weights: readonly number[]): number[] {
  const total = BigInt(weights.reduce((sum, weight) => sum + weight, 0));
  if (total === 0n) return weights.map(() => 0);
  const parts = weights.map((weight) => {
    const exact = BigInt(fen) * BigInt(weight);
    return { fen: Number(exact / total), remainder: Number(exact % total) };
  });
  const odd = parts.reduce((left, part) => left - part.fen, fen);
  for (const part of parts.toSorted((a, b) => b.remainder - a.remainder).slice(0, odd)) part.fen++;
  return parts.map((part) => part.fen);
}
