import { TAU } from '@/maths/scalar';
import { lookOf } from '@/render/environment/lake/looks';
import type { Patch } from '@/waters/relief';
import { addSheet } from '../shapes/sheets';
import type { Site } from '../Site';

interface Mark {
  /** How white it is, given the share of the way out and the angle round. From about 0.6 it breaks into lace. */
  foam?: (out: number, angle: number) => number;
  /** How dark its middle is, from 0 to 1. */
  shade?: number;
  /** Its length from north to south, against its width. */
  stretch?: number;
  rings?: number;
  sides?: number;
  /** Whether the current carries its foam along. */
  runs?: boolean;
}

/** A round mark on the surface, which fades out at its rim. */
export function addFoamMark(site: Site, [x, z, radius]: Patch, mark: Mark): void {
  const { foam, shade = 0, stretch = 1, rings = 3, sides = 12, runs = false } = mark;
  const paint = { colour: lookOf(site.water.id).surface.foam, figure: 0, sway: Number(runs) };
  addSheet(site.builders.foam, sides, rings, paint, ({ at, grain }, u, v) => {
    at.set(x + radius * v * Math.sin(u * TAU), 0, z + stretch * radius * v * Math.cos(u * TAU));
    if (v < 1) grain.set(foam?.(v, u * TAU) ?? 0, shade * (1 - v * v));
  });
}
