import { smoothstep } from '@/maths/scalar';
import { lookOf } from '@/render/environment/lake/looks';
import type { AltarRock } from '@/render/environment/lake/looks/types';
import { mossOf } from '@/render/environment/scenery/forms/boulder';
import type { Paint, Vertex } from '@/render/environment/scenery/shapes/sheets';
import { noise } from '@/render/environment/scenery/shapes/noise';
import type { Site } from '@/render/environment/scenery/Site';

// Metres above the water.
const MOSS_BEGINS = 0.3;
const MOSS_THRIVES = 1.2;
const CRUST_BEGINS = -3;
/** The crust climbs in tongues. */
const USUAL_TONGUE = 1.2;
const TONGUE_RANGE = 2.5;
const SHORTEST_TONGUE = 0.4;

function rockOf({ water }: Site): AltarRock {
  const { altarRock } = lookOf(water.id);
  if (!altarRock) throw new Error(`The look of ${water.id} gives no rock for an altar.`);
  return altarRock;
}

export const paintOf = (site: Site): Paint => ({ colour: rockOf(site).colour, figure: 0.22 });

/** Writes what grows on the rock into a vertex's grain: moss in x, and the living crust in y. */
export function grow(site: Site, { at, grain }: Vertex): void {
  const patchiness = 0.65 + 0.45 * noise(at.x * 0.8, at.y * 0.5, at.z * 0.8);
  const tongue = Math.max(USUAL_TONGUE + TONGUE_RANGE * noise(at.x * 0.9, 0, at.z * 0.9), SHORTEST_TONGUE);
  grain.x = mossOf(site) * patchiness * smoothstep(MOSS_BEGINS, MOSS_THRIVES, at.y);
  grain.y = rockOf(site).living * smoothstep(tongue, 0, at.y) * smoothstep(CRUST_BEGINS, 0, at.y);
}
