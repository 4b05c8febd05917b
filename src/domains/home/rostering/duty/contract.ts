import { z } from 'zod';
import { field, optionsSchema } from '#platform/shared';
import type { Values } from '#platform/shared';
import { shiftSpan } from '../shifts/contract';
import { teamReference } from '../teams/contract';

/** Which shift and whose residents a ward screen shows. With none of them: mine, now. */
export const wardFields = {
  at: field.moment('班次里的任一时刻').optional(),
  teamId: field.reference('班组', teamReference).optional(),
  everyone: field.flag('全院'),
};
export type WardChoice = Values<typeof wardFields>;

export const wardSchema = z.object({
  shift: shiftSpan,
  /** The teams that are shown. None means the whole home. */
  shown: optionsSchema,
  teams: optionsSchema,
});
export type Ward = z.output<typeof wardSchema>;

/** For a link to a ward screen, which in a large home would otherwise open on the first team. */
export const wardFilter = ({ shown, teams }: Ward): Record<string, string> | undefined =>
  shown.length === 0 && teams.length > 0 ? { everyone: '1' } : undefined;
