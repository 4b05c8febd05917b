import { config } from 'zod';

// The content security policy forbids evaluated code, and would report zod's attempt at it.
config({ jitless: true });

// Offices on Windows 7 are held at Chrome 109, one version short of these.
const missing = {
  toSorted<T>(this: T[], compare?: (a: T, b: T) => number): T[] {
    return [...this].sort(compare);
  },
  toReversed<T>(this: T[]): T[] {
    return [...this].reverse();
  },
};

for (const [name, value] of Object.entries(missing)) {
  // oxlint-disable-next-line no-extend-native -- a polyfill
  if (!(name in Array.prototype))
    Object.defineProperty(Array.prototype, name, { value, writable: true, configurable: true });
}
