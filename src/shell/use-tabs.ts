import { useCallback, useState } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { HOME_PATH } from '#platform/shared';

export interface OpenTabs {
  /** A tab's key is its full address. */
  keys: string[];
  activeKey: string;
  titles: Record<string, string>;
  rename: (key: string, title: string) => void;
  close: (key: string) => void;
}

/** Every address that is visited stays open as a tab, after the pinned home tab. */
export function useTabs(): OpenTabs {
  const { pathname, search } = useLocation();
  const navigate = useNavigate();
  const activeKey = pathname + search;
  const [state, setState] = useState({ keys: [HOME_PATH], seen: HOME_PATH });
  const [titles, setTitles] = useState<Record<string, string>>({});
  const { keys } = state;
  if (state.seen !== activeKey)
    setState({ keys: keys.includes(activeKey) ? keys : [...keys, activeKey], seen: activeKey });

  const rename = useCallback(
    (key: string, title: string) => setTitles((current) => ({ ...current, [key]: title })),
    [],
  );

  function close(key: string): void {
    const rest = keys.filter((other) => other !== key);
    setState({ ...state, keys: rest });
    if (key === activeKey) void navigate(rest[keys.indexOf(key) - 1] ?? HOME_PATH);
  }
  return { keys, activeKey, titles, rename, close };
}
