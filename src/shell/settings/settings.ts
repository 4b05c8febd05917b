import { useSyncExternalStore } from 'react';

export const COLOURS = {
  '#F5222D': '薄暮红',
  '#FA541C': '火山',
  '#FAAD14': '日暮',
  '#13C2C2': '明青',
  '#52C41A': '极光绿',
  '#1890FF': '拂晓蓝',
  '#2F54EB': '极客蓝',
  '#722ED1': '酱紫',
};

const DEFAULTS = {
  navTheme: 'light' as 'light' | 'dark',
  layout: 'sidemenu' as 'sidemenu' | 'topmenu',
  contentWidth: 'Fixed' as 'Fixed' | 'Fluid',
  fixedHeader: true,
  autoHideHeader: false,
  fixSiderbar: true,
  primaryColor: '#1890FF',
  colorWeak: false,
  multipage: true,
  sidebarOpened: true,
};

export type ShellSettings = typeof DEFAULTS;

const KEY = 'yiyang.settings';
const listeners = new Set<() => void>();

function recall(): ShellSettings {
  try {
    return { ...DEFAULTS, ...(JSON.parse(localStorage.getItem(KEY) ?? '{}') as Partial<ShellSettings>) };
  } catch {
    return DEFAULTS;
  }
}

let current = recall();

/** Throws, and changes nothing, when the browser cannot store it. */
export function changeSettings(changes: Partial<ShellSettings>): void {
  const next = { ...current, ...changes };
  if (!next.fixedHeader) next.autoHideHeader = false;
  if (next.layout !== current.layout) next.fixSiderbar = false;
  localStorage.setItem(KEY, JSON.stringify(next));
  current = next;
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

export const useSettings = (): ShellSettings => useSyncExternalStore(subscribe, () => current);
