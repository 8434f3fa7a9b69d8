import type { Vector3 } from 'three';
import { lerp, smoothstep, TAU } from '@/maths/scalar';
import { PALETTE, tone } from './palette';
import { addSurface, type FigureDraft, type Look } from './surfaces';
import { centred, type Path, point, sweep, type Triple } from './shapes';

export const GOLD: Look = { finish: 'metal', colour: PALETTE.gold, ink: 0 };
export const GEM: Look = { finish: 'gem', colour: PALETTE.aqua, ink: 0 };

/** A gilt-edged plate. `shadow` darkens its top, where the plate above overhangs it. */
export const plate = (colour: string, gilt: Look['gilt'], shadow = 0, giltWidth = 0.005): Look => ({
  finish: 'lacquer',
  colour: (_u, v) => tone(colour, lerp(1 - shadow, 1, smoothstep(0, 0.8, v))),
  gilt,
  giltWidth,
});

/** A row of laced scales. */
export const LAMELLAR: Look = {
  ...plate('#ffffff', ['bottom', 'left', 'right'], 0.55, 0.0045),
  fabric: 'lamellar',
};

/** A cut stone, or its setting, of these half sizes. */
export function jewel(draft: FigureDraft, centre: Vector3, [width, height, depth]: Triple, look = GEM): void {
  const facets = (u: number, v: number): Vector3 => {
    const girth = 1 - Math.abs(centred(v));
    return point(
      Math.sin(u * TAU) * width * girth,
      -centred(v) * height,
      Math.cos(u * TAU) * depth * girth,
    ).add(centre);
  };
  addSurface(draft, facets, 4, 2, look);
}

/** A thin cord along a path that never runs along `across`. */
export function cord(
  draft: FigureDraft,
  path: Path,
  radius: number,
  steps: number,
  across: Vector3,
  look = GOLD,
): void {
  const tube = sweep(path, () => radius, across);
  addSurface(draft, tube, 4, steps, look);
}

/** Rounds off the end of a tube, over this share of its length. */
export const roundEnd = (along: number, share: number): number =>
  Math.sqrt(Math.max(1e-4, 1 - smoothstep(1 - share, 1, along)));
