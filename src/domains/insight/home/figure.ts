import { stepAside } from '#platform/server';
import type { Work } from '#platform/server';
import type { Guard, Screen } from '#platform/shared';
import type { Figure } from './contract';

type Loaded = Omit<Figure, 'link' | 'needsAction'> & { filter?: Record<string, string>; needsAction?: boolean };

/** Figures that open one screen. Only those who may open it get them. */
export interface FigureSource {
  screen: Screen;
  /** Narrows it to those whose work it is. */
  for?: Guard;
  load(work: Work): Promise<Loaded[]>;
}

/** Work that waits: shown only while there is some. */
export const whenAny = (figure: Loaded): Loaded[] => (figure.value > 0 ? [{ ...figure, needsAction: true }] : []);

export const linkTo = ({ path }: Screen, filter?: Record<string, string>): string =>
  filter ? `${path}?${new URLSearchParams(filter).toString()}` : path;

export async function loadFigures(work: Work, sources: readonly FigureSource[]): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const source of sources.filter((one) => work.can(one.screen.permission) && work.can(one.for ?? 'signedIn'))) {
    await stepAside(work);
    for (const { filter, needsAction = false, ...figure } of await source.load(work)) {
      figures.push({ ...figure, link: linkTo(source.screen, filter), needsAction });
    }
  }
  return figures;
}
