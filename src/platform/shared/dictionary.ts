/** A list of values that each station keeps for itself. A new station starts with `items`. */
export interface Dictionary {
  code: string;
  title: string;
  /** Text by value. */
  items: Readonly<Record<string, string>>;
}

/** Items given as a plain list are stored as their own text. */
export function dictionary(code: string, title: string, items: Dictionary['items'] | string[]): Dictionary {
  return { code, title, items: Array.isArray(items) ? Object.fromEntries(items.map((text) => [text, text])) : items };
}

export const dictionaryPath = (code: string): string => `/sys/dict/getDictItems/${code}`;
