import type { Point } from '@/anatomy/Body';
import type { Rgb } from '@/anatomy/skin/color';
import { MeshBuilder } from '@/render/core/geometry/MeshBuilder';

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
  /** Where it goes when the mouth is wide open, which is never sideways. */
  gape?: Pick<Point, 'x' | 'y'>;
  /** Where it goes when the gills are spread, which is never up or down. */
  flare?: Pick<Point, 'x' | 'z'>;
  /** The phase of a fin's ripple in turns, the size of a pupil, or the radius of a halo. */
  extra?: number;
}

/** A vertex is twenty 16-bit integers: five texels. */
export const VERTEX_TEXELS = 5;
export const VERTEX_VALUES = VERTEX_TEXELS * 4;
/** Integer steps in one unit of length, flutter or `extra`, and in one unit of normal, uv or glow. */
export const COARSE_STEPS = 100;
export const FINE_STEPS = 32000;

/** In the order in which they are packed. The inverse is in glsl/fish.vert.glsl. */
const ATTRIBUTES = {
  position: 3,
  extra: 1,
  normal: 3,
  part: 1,
  uv: 2,
  flutter: 1,
  glow: 1,
  stroke: 3,
  color: 1,
  gape: 2,
  flare: 2,
};
type Attribute = keyof typeof ATTRIBUTES;

const STEPS: Record<Attribute, number> = {
  position: COARSE_STEPS,
  extra: COARSE_STEPS,
  normal: FINE_STEPS,
  part: 1,
  uv: FINE_STEPS,
  flutter: COARSE_STEPS,
  glow: FINE_STEPS,
  stroke: COARSE_STEPS,
  color: 1,
  gape: COARSE_STEPS,
  flare: COARSE_STEPS,
};
const STEPS_BY_VALUE = Object.entries(ATTRIBUTES).flatMap(([name, size]) =>
  Array<number>(size).fill(STEPS[name as Attribute]),
);

export type FishBuilder = MeshBuilder<Attribute, Pass>;

/** It keeps doubles, since a fish is posed and then rounded. */
export const fishBuilder = (): FishBuilder => new MeshBuilder(ATTRIBUTES, Float64Array);

/** A `side` of -1 adds its mirror image. */
export function addVertex(builder: FishBuilder, vertex: Vertex, side: number): void {
  const {
    position,
    extra,
    normal,
    part = PART.skin,
    uv,
    flutter,
    glow = 0,
    stroke,
    color,
    gape,
    flare,
  } = vertex;
  const onSide = (point?: Point): number[] | undefined => point && [point.x, point.y, side * point.z];
  builder.addVertex({
    position: onSide(position),
    extra,
    normal: onSide(normal),
    part,
    uv,
    flutter,
    glow: Math.min(glow, 1),
    stroke: onSide(stroke),
    color: color?.reduce((bits, channel) => bits * 32 + Math.round(channel * 31), 0),
    gape: gape && [gape.x, gape.y],
    flare: flare && [flare.x, side * flare.z],
  });
}

export function packVertices({ data }: FishBuilder): Int16Array<ArrayBuffer> {
  const packed = new Int16Array(data.length);
  data.forEach((value, at) => {
    const whole = Math.round(value * STEPS_BY_VALUE[at % VERTEX_VALUES]);
    if (!(Math.abs(whole) < 2 ** 15))
      throw new RangeError('A vertex is not a number, or lies too far from the body');
    packed[at] = whole;
  });
  return packed;
}
