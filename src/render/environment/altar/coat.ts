import { smoothstep } from '@/maths/scalar';
import { mossOf } from '@/render/environment/scenery/forms/boulder';
import type { Paint, Vertex } from '@/render/environment/scenery/shapes/Builder';
import { noise } from '@/render/environment/scenery/shapes/noise';
import type { Site } from '@/render/environment/scenery/Site';

/** By tier: the rock of that water, and how much living light crusts its foot. */
const ROCKS: Record<number, { colour: Paint['colour']; living: number }> = {
  3: { colour: [0.2, 0.22, 0.2], living: 0 },
  4: { colour: [0.25, 0.25, 0.24], living: 0 },
  5: { colour: [0.36, 0.32, 0.28], living: 0.25 },
  6: { colour: [0.19, 0.19, 0.21], living: 0 },
  7: { colour: [0.17, 0.16, 0.21], living: 0.7 },
};

// Metres above the water.
const MOSS_BEGINS = 0.3;
const MOSS_THRIVES = 1.2;
const CRUST_BEGINS = -3;
/** The crust climbs in tongues. */
const USUAL_TONGUE = 1.2;
const TONGUE_RANGE = 2.5;
const SHORTEST_TONGUE = 0.4;

export const paintOf = ({ water }: Site): Paint => ({ colour: ROCKS[water.tier].colour, figure: 0.22 });

/** Writes what grows on the rock into a vertex's grain: moss in x, and the living crust in y. */
export function grow(site: Site, { at, grain }: Vertex): void {
  const patchiness = 0.65 + 0.45 * noise(at.x * 0.8, at.y * 0.5, at.z * 0.8);
  const tongue = Math.max(USUAL_TONGUE + TONGUE_RANGE * noise(at.x * 0.9, 0, at.z * 0.9), SHORTEST_TONGUE);
  grain.x = mossOf(site) * patchiness * smoothstep(MOSS_BEGINS, MOSS_THRIVES, at.y);
  grain.y = ROCKS[site.water.tier].living * smoothstep(tongue, 0, at.y) * smoothstep(CRUST_BEGINS, 0, at.y);
}
