import type { Design, Item } from './contract';

export const VERSIONS_KEPT = 16;

type Rules = Pick<Item, 'key' | 'showIf' | 'computed' | 'check' | 'checkMessage'>;

export interface RuleVersion {
  revision: number;
  seenAt: string;
  rules: Rules[];
}

/** Newest first. A version that is already there changes nothing. */
export function withVersion(history: RuleVersion[], { revision, items }: Design, seenAt: string): RuleVersion[] {
  if (history.some((version) => version.revision === revision)) return history;
  const rules = items.map(({ key, showIf, computed, check, checkMessage }) => ({
    key,
    showIf,
    computed,
    check,
    checkMessage,
  }));
  return [{ revision, seenAt, rules }, ...history].sort((a, b) => b.revision - a.revision).slice(0, VERSIONS_KEPT);
}

/** Items added since then keep their own rules. */
export const withRulesOf = (items: Item[], { rules }: RuleVersion): Item[] =>
  items.map((item) => ({ ...item, ...rules.find(({ key }) => key === item.key) }));
