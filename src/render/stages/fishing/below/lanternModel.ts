import type { BufferGeometry } from 'three';
import { TAU } from '@/maths/scalar';
import { toGeometry } from '@/render/core/geometry/toGeometry';
import { type Paint, sceneryBuilder } from '@/render/environment/scenery/shapes/sheets';
import { point, type Profile, trace, tube, turned } from '@/render/environment/scenery/shapes/sweep';

/** In heights of the lantern, from its middle: the top of its ring, and the bend of its hook. */
export const LANTERN = { ring: 0.64, hook: -1.1 };

const FLAME: Paint = { colour: [1, 0.55, 0.18] };
const BRASS: Paint = { colour: [0.05, 0.028, 0.012], glow: 0.6 };
const STEEL: Paint = { colour: [0.2, 0.19, 0.17], glow: 0.5 };
const RIBS = 6;
// prettier-ignore
const PROFILES = {
  glass: [[0.13, -0.3], [0.2, -0.18], [0.225, 0], [0.2, 0.18], [0.13, 0.3]],
  cap: [[0.12, 0.27], [0.25, 0.26], [0.24, 0.3], [0.12, 0.39], [0.05, 0.5], [0, 0.52]],
  base: [[0, -0.52], [0.05, -0.42], [0.16, -0.34], [0.17, -0.28], [0.1, -0.28]],
} satisfies Record<string, Profile>;

/** A brass lantern one metre high, with a hook under it. */
export function lanternModel(): BufferGeometry {
  const builder = sceneryBuilder();
  const foot = point(0, 0, 0);
  turned(builder, FLAME, {
    foot,
    profile: PROFILES.glass,
    sides: 12,
    touchUp: (vertex, _, v) => (vertex.glow = 0.8 + 5 * Math.sin(v * Math.PI) ** 4),
  });
  for (const profile of [PROFILES.cap, PROFILES.base]) turned(builder, BRASS, { foot, profile, sides: 12 });
  for (let rib = 0; rib < RIBS; rib++) {
    const path = PROFILES.glass.map(([radius, y]) =>
      foot.clone().setFromCylindricalCoords(radius + 0.012, (rib * TAU) / RIBS + 0.4, y),
    );
    tube(builder, BRASS, { path, radius: 0.018, sides: 3 });
  }
  const ring = trace(10, (share) =>
    point(0.07 * Math.sin(share * TAU), 0.57 + 0.07 * Math.cos(share * TAU), 0),
  );
  tube(builder, BRASS, { path: ring, radius: 0.014, sides: 4 });
  const bend = trace(8, (share) =>
    point(0.15 - 0.15 * Math.cos(share * 3.4), -0.95 - 0.17 * Math.sin(share * 3.4), 0),
  );
  const path = [point(0, -0.48, 0), ...bend, point(0.27, -0.72, 0)];
  tube(builder, STEEL, { path, radius: (v) => (v === 1 ? 0 : 0.017), sides: 4 });
  return toGeometry(builder);
}
