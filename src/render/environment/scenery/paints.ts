import type { Random } from '@/maths/random';
import type { Rgb } from '@/render/environment/lake/looks/types';
import type { Paint } from './shapes/sheets';

export const IRON: Paint = { colour: [0.035, 0.03, 0.028], figure: 0.3 };
export const ROPE: Paint = { colour: [0.52, 0.42, 0.27], figure: 0.3 };

const scaled = ([red, green, blue]: Rgb, by: number): Rgb => [red * by, green * by, blue * by];

/** The same paint a little lighter or darker, and warmer or greyer, so that no two planks match. */
export function weathered(paint: Paint, random: Random, spread = 0.25): Paint {
  const [red, green, blue] = scaled(paint.colour, random.between(1 - spread, 1 + spread));
  const warmth = random.between(-spread, spread) * 0.3;
  return { ...paint, colour: [red * (1 + warmth), green, blue * (1 - warmth)] };
}
