// Marks of light, foam and shade that lie on the surface.
import { TAU } from '@/maths/scalar';
import type { Rgb } from '@/render/environment/lake/looks/types';
import type { Point } from '@/waters/types';
import { noise } from '../shapes/noise';
import { addSheet } from '../shapes/sheets';
import type { Site } from '../Site';

interface Sheen extends Point {
  radius: number;
  colour: Rgb;
  /** At its middle. Up to 0.5 it is a smooth glow, and toward 1 it breaks into foam. */
  froth: number;
  /** How much it darkens the water, from 0 to 1. */
  shade?: number;
}

/** A patch that fades to a ragged edge. */
export function addSheen(site: Site, { x, z, radius, colour, froth, shade = 0 }: Sheen): void {
  const [sides, rings] = radius > 1 ? [18, Math.ceil(radius)] : [6, 1];
  addSheet(site.builders.foam, sides, rings, { colour, figure: 0 }, ({ at, grain }, u, v) => {
    const [east, south] = [Math.sin(u * TAU), Math.cos(u * TAU)];
    const reach = radius * (1 - v) * (1 + 0.25 * noise(1.5 * east + x, 2, 1.5 * south + z));
    at.set(x + reach * east, 0, z + reach * south);
    grain.set(froth, shade).multiplyScalar(Math.sin((v * Math.PI) / 2));
  });
}

export function lieOf({ water }: Site, id: string): Point {
  const lie = water.lies.find((each) => each.id === id);
  if (!lie) throw new Error(`${water.id} has no lie called ${id}`);
  return lie;
}
