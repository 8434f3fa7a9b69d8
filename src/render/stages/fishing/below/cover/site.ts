import type { Vector3 } from 'three';
import type { Random } from '@/maths/random';
import { lerp, TAU } from '@/maths/scalar';
import { noise } from '@/render/environment/scenery/shapes/noise';
import { addSheet, type Paint, type SceneryBuilder } from '@/render/environment/scenery/shapes/sheets';
import { point } from '@/render/environment/scenery/shapes/sweep';
import { shaded } from '@/render/environment/underwater/kit/forms';

/**
 * Where cover is built. x is metres beyond its near edge, y is height from the surface, and z is toward the eye.
 * Nothing may stand at a negative x, or farther behind the plane than it is beyond the edge, where it would seem to.
 * It ends just under the surface, since nothing of it is drawn in the air. A paint's `figure` is its roughness.
 */
export interface Site {
  builder: SceneryBuilder;
  random: Random;
  depth: number;
}

/** Heights from the foot of the site to `top`, about `pitch` metres apart. */
export function levelsOf({ depth }: Site, pitch: number, top = 0): number[] {
  const count = Math.round((depth + top) / pitch);
  return Array.from({ length: count + 1 }, (_, level) => lerp(-depth, top, level / count));
}

export const varied = ({ random }: Site, paint: Paint): Paint => ({
  ...paint,
  colour: shaded(paint.colour, random.between(0.55, 1.25)),
});

interface Lump {
  at: Vector3;
  radius: number;
  squash?: number;
  sides?: number;
  /** How far it is from a ball, as a share of its radius. */
  rough?: number;
}

export function addLump({ builder }: Site, paint: Paint, lump: Lump): void {
  const { at: centre, radius, squash = 1, sides = 6, rough = 0 } = lump;
  addSheet(builder, sides, Math.ceil(0.6 * sides), paint, ({ at, colour }, u, v) => {
    at.setFromSphericalCoords(1, (1 - v) * Math.PI, (u % 1) * TAU);
    const swell = noise(1.3 * at.x + 3 * centre.y, 1.3 * at.y + 5 * centre.x, 1.3 * at.z);
    at.multiplyScalar(radius * (1 + rough * swell)).y *= squash;
    at.add(centre);
    colour.multiplyScalar(0.3 + v);
  });
}

interface Leaf {
  from: Vector3;
  length: number;
  width: number;
  /** Radians above the level at which it leaves, away from the edge, and by which it has drooped at its tip. */
  rise: number;
  droop: number;
}

export function addLeaf(
  { builder, random }: Site,
  paint: Paint,
  { from, length, width, rise, droop }: Leaf,
): void {
  const aside = random.between(-0.2, 0.5);
  addSheet(builder, 1, 4, paint, (vertex, u, v) => {
    const angle = rise - (droop * v) / 2;
    const across = (u - 0.5) * width * Math.sin((0.12 + 0.88 * v) * Math.PI);
    const out = point(Math.cos(angle), Math.sin(angle), aside).multiplyScalar(length * v);
    vertex.at
      .copy(from)
      .add(out)
      .add(point(-Math.sin(angle), Math.cos(angle), -0.5).multiplyScalar(across));
    vertex.at.y = Math.min(vertex.at.y, -0.02);
    vertex.sway = 0.06 * length * v * v;
    vertex.colour.multiplyScalar(0.6 + 0.7 * v);
  });
}
