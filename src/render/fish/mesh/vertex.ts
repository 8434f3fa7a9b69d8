import type { Point } from '@/anatomy/Body';
import type { Rgb } from '@/anatomy/skin/color';

/** What a vertex belongs to, which decides how it moves and is shaded. The shaders get these as `PART_*`. */
export const PART = { skin: 0, medianFin: 1, pairedFin: 2, plain: 3, cavity: 4, eye: 5, halo: 6 } as const;

/** Parts are drawn in these three passes, in this order. */
export const PASSES = ['solid', 'membrane', 'halo'] as const;
export type Pass = (typeof PASSES)[number];

export interface Vertex {
  position: Point;
  /** Taken from its neighbours if absent. */
  normal?: Point;
  part?: (typeof PART)[keyof typeof PART];
  /** On the skin, or across the disc of an eye or a halo. */
  uv?: readonly [number, number];
  /** For parts that do not take their colour from the skin. */
  color?: Rgb;
  glow?: number;
  /** How far it ripples from side to side. */
  flutter?: number;
  /** Where it goes at the full stroke of a breath or a fin. */
  stroke?: Point;
  /** The phase of a fin's ripple in turns, the size of a pupil, or the radius of a halo. */
  extra?: number;
}

/** A vertex is sixteen 16-bit integers: four texels. */
export const VERTEX_TEXELS = 4;
export const VERTEX_VALUES = VERTEX_TEXELS * 4;
/** Integer steps in one unit of length, flutter or `extra`, and in one unit of normal, uv or glow. */
export const COARSE_STEPS = 100;
export const FINE_STEPS = 32000;

const ZERO: Point = { x: 0, y: 0, z: 0 };

/** The inverse is in glsl/fish.vert.glsl. */
export function packVertices(vertices: readonly Vertex[]): Int16Array<ArrayBuffer> {
  const packed = new Int16Array(vertices.length * VERTEX_VALUES);
  vertices.forEach((vertex, index) => {
    const {
      position,
      normal = ZERO,
      stroke = ZERO,
      part = PART.skin,
      uv = [0, 0],
      color = [0, 0, 0],
    } = vertex;
    const { glow = 0, flutter = 0, extra = 0 } = vertex;
    const fiveBitsEach = color.reduce((bits, channel) => bits * 32 + Math.round(channel * 31), 0);
    const values = [
      [position.x, position.y, position.z, extra].map((value) => value * COARSE_STEPS),
      [normal.x * FINE_STEPS, normal.y * FINE_STEPS, normal.z * FINE_STEPS, part],
      [uv[0] * FINE_STEPS, uv[1] * FINE_STEPS, flutter * COARSE_STEPS, Math.min(glow, 1) * FINE_STEPS],
      [stroke.x * COARSE_STEPS, stroke.y * COARSE_STEPS, stroke.z * COARSE_STEPS, fiveBitsEach],
    ].flat();
    if (!values.every((value) => Math.abs(value) < 2 ** 15))
      throw new RangeError('A vertex is not a number, or lies too far from the body');
    packed.set(values.map(Math.round), index * VERTEX_VALUES);
  });
  return packed;
}
