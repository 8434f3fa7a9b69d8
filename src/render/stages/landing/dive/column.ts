// The game's waters in one column: the angler stands on a spur of the shallows, and just beyond them is the Abyss.
import { lerp, smoothstep } from '@/maths/scalar';
import { DEEP_LOOKS } from '@/render/environment/underwater/looks';
import { lookAtDepth } from '@/render/environment/underwater/looks/blend';
import type { DeepLook, DepthLook } from '@/render/environment/underwater/looks/types';
import { columnOf } from '@/waters/column';
import { REED_SHALLOWS } from '@/waters/reedShallows';
import { rolling } from '@/waters/relief';
import type { Water } from '@/waters/types';

const DEPTH = { spur: REED_SHALLOWS.depthAt(0, 0), basin: 3.3, floor: 33.5 };
/** A round cove, open toward the moon. Its wall falls the whole way within `run` metres. */
const COVE = { x: -3, z: -29.5, radius: 22, run: 6 };

function depthAt(x: number, z: number): number {
  const offSpur = Math.hypot(Math.min(x - 0.2, 0), Math.max(Math.abs(z) - 0.35 * Math.max(x, 0), 0));
  const basin = DEPTH.basin + 0.2 * rolling(x, z, 4);
  const shallows = lerp(DEPTH.spur, basin, smoothstep(0.7, 2.6, offSpur));
  const out = COVE.radius - Math.hypot(x - COVE.x, Math.max(z - COVE.z, 0));
  return lerp(shallows, DEPTH.floor + 0.4 * rolling(x, z, 7), smoothstep(0, COVE.run, out));
}

/** It has the waves of the lake above it. Nothing reads its depths out, so scene metres are true ones. */
export const COLUMN: Water = {
  ...REED_SHALLOWS,
  // prettier-ignore
  column: columnOf([
    [[0, 0], [4, 4]],
    [[4, 4], [16, 16]],
    [[16, 16], [35, 35]],
  ]),
  depthAt,
  lies: [],
  obstacles: [],
};

const { reedShallows, openBlue, twilight, abyss } = DEEP_LOOKS;
/** The look that a water has at a depth of its own, for a depth of this column. */
const borrowed = (depth: number, water: DeepLook, own: number): DepthLook => ({
  ...lookAtDepth(water, own),
  depth,
});

export const COLUMN_LOOKS: DeepLook = {
  pattern: { ...reedShallows.pattern, nearestShaft: 2.1, shaftTile: 7.5, waveTile: 5.5 },
  crust: reedShallows.crust,
  depths: [
    borrowed(2.2, reedShallows, 1.5),
    borrowed(6, openBlue, 2),
    borrowed(12, openBlue, 10),
    borrowed(19, twilight, 19),
    borrowed(26, abyss, 18),
    borrowed(32, abyss, 27),
  ],
};
