import { lazy } from 'react';
import type { ComponentType } from 'react';
import { extensionPoint } from '#platform/shared';
import type { Extension, Guard, Screen } from '#platform/shared';

/** Everything that a domain brings to the browser. */
export interface WebDomain {
  /** By a screen's `component`. */
  pages: Record<string, ComponentType>;
  extensions?: readonly Extension[];
}

type PageLoader = () => Promise<{ default: ComponentType }>;

/** For several small pages in one file. */
export function namedPages<Pages extends Record<keyof Pages, ComponentType>>(
  load: () => Promise<Pages>,
): (name: keyof Pages) => PageLoader {
  return (name) => async () => ({ default: (await load())[name] });
}

/** Pairs each of a domain's screens with a page that loads on demand. The types allow no screen to lack one. */
export function pagesFor<Name extends string>(
  screens: Record<Name, Screen>,
  loaders: Record<NoInfer<Name>, PageLoader>,
): WebDomain['pages'] {
  return Object.fromEntries(
    (Object.keys(screens) as Name[]).map((name) => [screens[name].component, lazy(loaders[name])]),
  );
}

/** Shown above every page. */
export const shellBanners = extensionPoint<{ permission: Guard; Banner: ComponentType }>('shell-banners');

/** In the header, left to right by `order`. Each stays mounted, so it may also hold an overlay. */
export const headerTools = extensionPoint<{ permission: Guard; order: number; Tool: ComponentType }>('header-tools');

/** Records that the header's search finds, beside the menu's entries. */
export const quickFinds = extensionPoint<{
  permission: Guard;
  title: string;
  find: (keyword: string) => Promise<{ label: string; path: string }[]>;
}>('quick-finds');

/** The bar within reach of a thumb, at the foot of a phone's screen. */
export const phoneShortcuts = extensionPoint<{ screen: Screen; Icon: ComponentType }>('phone-shortcuts');
