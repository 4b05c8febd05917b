import type { Work } from '#platform/server';
import type { Screen } from '#platform/shared';
import type { Figure } from './contract';

/** Figures that open one screen. Only those who may open it get them. */
export interface FigureSource {
  screen: Screen;
  load(
    work: Work,
  ): Promise<(Omit<Figure, 'link' | 'needsAction'> & { filter?: Record<string, string>; needsAction?: boolean })[]>;
}

export async function loadFigures(work: Work, sources: readonly FigureSource[]): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const source of sources.filter(({ screen }) => work.can(screen.permission))) {
    for (const { filter, needsAction = false, ...figure } of await source.load(work)) {
      const query = filter ? `?${new URLSearchParams(filter).toString()}` : '';
      figures.push({ ...figure, link: source.screen.path + query, needsAction });
    }
  }
  return figures;
}
