import { ITEM_KINDS } from './contract';
import type { Item, ItemKind } from './contract';
import { RULES } from './design-problems';
import { itemNamed, itemsIn, newItem } from './items';

export function itemToAdd(items: Item[], kind: ItemKind, parent: string | null): Item {
  const number = Math.max(0, ...items.map(({ key }) => Number(key.slice(1)))) + 1;
  const name = ITEM_KINDS[kind];
  const label = itemsIn(items, parent).some((item) => item.label === name) ? name + number : name;
  return newItem({
    key: `f${number}`,
    kind,
    parent,
    label,
    options: kind.startsWith('choice') ? '选项一\n选项二' : null,
  });
}

/** Rules name items by label, so they follow a new one. */
export function renamed(items: Item[], target: Item, label: string): Item[] {
  const after = items.map((item) => (item === target ? { ...item, label } : item));
  const labelOf = (key: string | null): string | undefined => after.find((item) => item.key === key)?.label;
  return after.map((item, index) => {
    const follow = (whole: string, name: string): string => {
      const named = itemNamed(items, items[index] ?? item, name.trim());
      if (!named) return whole;
      return `[${name.includes('.') ? `${labelOf(named.parent)}.` : ''}${labelOf(named.key)}]`;
    };
    const rules = RULES.map(
      (rule) => [rule, item[rule]?.replace(/[[【]([^[\]【】]*)[\]】]/g, follow) ?? null] as const,
    );
    return { ...item, ...Object.fromEntries(rules) };
  });
}

export function moved(items: Item[], item: Item, step: -1 | 1): Item[] {
  const siblings = itemsIn(items, item.parent).filter(({ retired }) => !retired);
  const other = siblings[siblings.indexOf(item) + step];
  return other ? items.map((each) => (each === item ? other : each === other ? item : each)) : items;
}
