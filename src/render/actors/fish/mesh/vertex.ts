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
  let count = 0;
  function put(value: number, steps = 1): void {
    const whole = Math.round(value * steps);
    if (!(Math.abs(whole) < 2 ** 15))
      throw new RangeError('A vertex is not a number, or lies too far from the body');
    packed[count++] = whole;
  }
  function putPoint({ x, y, z }: Point, steps: number): void {
    put(x, steps);
    put(y, steps);
    put(z, steps);
  }
  for (const { position, extra, normal, part, uv, flutter, glow, stroke, color } of vertices) {
    putPoint(position, COARSE_STEPS);
    put(extra ?? 0, COARSE_STEPS);
    putPoint(normal ?? ZERO, FINE_STEPS);
    put(part ?? PART.skin);
    put(uv?.[0] ?? 0, FINE_STEPS);
    put(uv?.[1] ?? 0, FINE_STEPS);
    put(flutter ?? 0, COARSE_STEPS);
    put(Math.min(glow ?? 0, 1), FINE_STEPS);
    putPoint(stroke ?? ZERO, COARSE_STEPS);
    put(color?.reduce((bits, channel) => bits * 32 + Math.round(channel * 31), 0) ?? 0);
  }
  return packed;
}
