import { matchPath } from 'react-router';
import type { MenuItem } from '#domains/system/shared';

export function screensOf(menu: readonly MenuItem[]): MenuItem[] {
  return menu.flatMap((item) => item.children ?? item);
}

export function screenAt(menu: readonly MenuItem[], pathname: string): MenuItem | undefined {
  return screensOf(menu).find(({ path }) => matchPath(path, pathname));
}

export function groupOf(menu: readonly MenuItem[], screen: MenuItem | undefined): MenuItem | undefined {
  return menu.find(({ children }) => children?.some(({ id }) => id === screen?.id));
}
