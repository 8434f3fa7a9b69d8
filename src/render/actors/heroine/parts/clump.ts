import type { Color, Vector3 } from 'three';
import { lerp, smoothstep, TAU } from '@/maths/scalar';
import { addSurface, type FigureDraft, type Look } from '../sculpt/surfaces';
import { type Path, perRow, sweep } from '../sculpt/shapes';

export interface Clump {
  path: Path;
  /** The way its flat side faces. */
  outward: Path;
  halfWidth: number;
  rows: number;
  /** It ends in the tie, not in a point. */
  gathered?: boolean;
  colour: (along: number) => Color;
  /** How far a point is from the band of shine, which is about 0.1 wide. */
  offShine: (along: number, point: Vector3) => number;
  /** Shifts its pattern of strands. */
  seed: number;
  normal?: Look['normal'];
}

const THICKNESS = 0.3;

/** A lock of hair: a lens in section. Its first uv runs from -1 to 1 across it, about a multiple of 4. */
export function sculptClump(
  draft: FigureDraft,
  { path, outward, halfWidth, rows, gathered, colour, offShine, seed, normal }: Clump,
): void {
  const taper = (along: number): number =>
    gathered ? 1 - 0.6 * smoothstep(0.6, 1, along) : 1 - Math.max(0, (along - 0.35) / 0.65) ** 2;
  const radius = (along: number): number =>
    halfWidth * lerp(0.4, 1, smoothstep(0, 0.3, along)) * taper(along) + 0.0002;
  const colourAt = perRow(colour);
  addSurface(draft, sweep(path, radius, outward, THICKNESS), 6, rows, {
    finish: 'hair',
    colour: (_u, v) => colourAt(v),
    uv: (u, v, point) => [4 * Math.round(seed) + Math.cos(u * TAU), offShine(v, point)],
    ink: (_u, v) => 0.55 * smoothstep(0.1, 0.4, v) * (1 - 0.8 * smoothstep(0.75, 1, v)),
    normal,
  });
}
