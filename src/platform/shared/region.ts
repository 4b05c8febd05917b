import { z } from 'zod';

export const REGION_LEVELS = ['provinceName', 'cityName', 'areaName', 'townName'] as const;

const part = (max: number): z.ZodOptional<z.ZodString> => z.string().trim().max(max).optional();

const regionSchema = z.object({
  provinceName: part(30),
  cityName: part(30),
  areaName: part(30),
  townName: part(40),
  village: part(40),
  address: part(100),
});

export type Region = z.output<typeof regionSchema>;

/** A region travels and is stored as JSON text. Undefined when the text is not one. */
export function parseRegion(json: string | null | undefined): Region | undefined {
  try {
    return regionSchema.parse(JSON.parse(json ?? ''));
  } catch {
    return undefined;
  }
}

/** Levels that exist only in the statistical code, and that nobody writes in an address. */
const FILLER = /^(市辖区|县|省直辖县级行政区划|自治区直辖县级行政区划)$/;

export function regionText(json: string | null | undefined): string {
  const region = parseRegion(json) ?? {};
  const levels = new Set(REGION_LEVELS.map((level) => region[level] ?? '').filter((name) => !FILLER.test(name)));
  return [...levels, region.village, region.address].join('');
}
