export function report(what: string, figure: string, target: string, met: boolean): void {
  console.log(`${met ? 'ok    ' : 'MISSED'} ${what}: ${figure} (target: ${target})`);
  if (!met) process.exitCode = 1;
}

/** The value that this share of the values does not exceed. */
export const percentile = (values: number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? NaN;

export const median = (values: number[]): number => percentile(values, 0.5);
