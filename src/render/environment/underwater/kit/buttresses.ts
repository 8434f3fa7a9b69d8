import type { Vector3 } from 'three';
import { fract, smoothstep, TAU } from '@/maths/scalar';
import { noise } from '@/render/environment/scenery/shapes/noise';
import { point } from '@/render/environment/scenery/shapes/sweep';
import type { Point } from '@/waters/types';
import { addPillar } from './forms';
import type { Plot } from './Plot';

/** Metres from one ledge to the next. The beds are level, so they run on from rock to rock. */
const BEDDING = 2.7;

export interface Buttress extends Point {
  radius: number;
  /** Its summit's height in the world. Without one it goes up through the surface, where it has its `radius`. */
  top?: number;
}

/** A random place on a rock, between two heights in the world, and the way out from it. */
export type Foothold = (lowest?: number, highest?: number) => { at: Vector3; out: Vector3 };

/** A tower of bedded rock, with gullies and overhanging ledges. */
export function addButtress(plot: Plot, { x, z, radius, top }: Buttress): Foothold {
  const bed = plot.bedY(x, z);
  const scale = 0.8 + 0.25 * radius;
  function radiusAt(angle: number, rise: number, y: number): number {
    const [east, south] = [scale * Math.sin(angle) + x, scale * Math.cos(angle) + z];
    const gully = noise(east, y * 0.13, south) + 0.5 * noise(2.4 * east, y * 0.7, 2.4 * south);
    const layer = fract(y / BEDDING + 0.45 * noise(0.6 * east, y * 0.2, 0.6 * south));
    const ledge = layer * smoothstep(1, 0.8, layer) - 0.4;
    const girth =
      top === undefined
        ? radius * 0.92 - 0.055 * Math.min(y, 0)
        : radius * (0.04 + Math.max(1 - rise / (top - bed), 0) ** (0.42 + 0.3 * noise(east, 3, south)));
    const relief = Math.min(Math.sqrt(girth), girth) * (0.62 * gully + 0.5 * ledge);
    return girth * (1 + 0.25 * Math.exp(-rise / 2)) + relief;
  }
  const sides = plot.segments(12 + 6 * radius);
  addPillar(plot, plot.stone, plot.set.rock, { x, z, top, radiusAt, sides, spacing: 0.42, crust: 0.6 });
  return (lowest = bed, highest = top ?? -1) => {
    const [angle, y] = [plot.random.between(0, TAU), plot.random.between(lowest, highest)];
    const out = point(Math.sin(angle), 0, Math.cos(angle));
    return { at: point(x, y, z).addScaledVector(out, radiusAt(angle, Math.max(y - bed, 0), y)), out };
  };
}
