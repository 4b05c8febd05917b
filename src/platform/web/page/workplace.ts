import { createContext, useContext } from 'react';
import type { Extension, ExtensionPoint, Guard } from '#platform/shared';

/** What the shell knows and every page may ask. */
export interface Workplace {
  stationName: string;
  actions: ReadonlySet<string>;
  extensions: readonly Extension[];
}

export const WorkplaceContext = createContext<Workplace>({ stationName: '', actions: new Set(), extensions: [] });
export const useWorkplace = (): Workplace => useContext(WorkplaceContext);

/** For hiding what would be refused. The server checks again. */
export function useCan(): (guard: Guard) => boolean {
  const { actions } = useWorkplace();
  return (guard) => typeof guard === 'string' || actions.has(guard.action);
}

export function useExtensions<T>(point: ExtensionPoint<T>): T[] {
  return point.from(useWorkplace().extensions);
}
