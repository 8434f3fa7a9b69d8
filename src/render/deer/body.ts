import { Vector3 } from 'three';
import { lerp, smoothstep } from '@/maths/scalar';
import type { Rgb } from '@/render/lake/looks/types';
import { Builder } from '@/render/scenery/shapes/Builder';
import { addAntler } from './antler';
import { boneOf, firstBoneOf, LEGS, placeOf, type SpinePart } from './joints';
import { loft, type Ring } from './loft';

/** Metres, as in joints.ts. `bone` counts on from the part's first. */
type Row = readonly [ahead: number, up: number, deep: number, wide: number, bone?: number];

const TRUNK: Row[] = [
  [-0.67, 0.96, 0, 0],
  [-0.64, 0.96, 0.11, 0.09],
  [-0.54, 0.96, 0.18, 0.15],
  [-0.38, 0.96, 0.205, 0.175],
  [-0.2, 0.94, 0.2, 0.17],
  [0, 0.9, 0.225, 0.195],
  [0.2, 0.89, 0.245, 0.185],
  [0.36, 0.91, 0.26, 0.16],
  [0.5, 0.92, 0.2, 0.135],
  [0.59, 0.93, 0.11, 0.08],
  [0.61, 0.93, 0, 0],
];
const TAIL: Row[] = [
  [-0.58, 1.08, 0.02, 0.03],
  [-0.68, 1.04, 0.035, 0.045],
  [-0.72, 0.94, 0.03, 0.04],
  [-0.72, 0.85, 0, 0],
];
const NECK: Row[] = [
  [0.33, 0.88, 0, 0],
  [0.42, 0.96, 0.18, 0.12],
  [0.56, 1.09, 0.15, 0.095, 0.15],
  [0.67, 1.24, 0.108, 0.072, 0.6],
  [0.74, 1.39, 0.086, 0.06, 1],
  [0.78, 1.5, 0.078, 0.056, 1.6],
  [0.8, 1.57, 0, 0, 2],
];
/** How much thicker a stag's mane makes each row of his neck. */
const MANE = [1, 1, 1.3, 1.5, 1.4, 1.1, 1];
const HEAD: Row[] = [
  [0.71, 1.56, 0, 0],
  [0.74, 1.555, 0.06, 0.052],
  [0.81, 1.54, 0.09, 0.074],
  [0.89, 1.52, 0.08, 0.066],
  [0.98, 1.49, 0.054, 0.042],
  [1.07, 1.465, 0.042, 0.034],
  [1.11, 1.455, 0.032, 0.028],
  [1.12, 1.452, 0, 0],
];
const FORELEG: Row[] = [
  [0.45, 1.08, 0, 0],
  [0.43, 0.96, 0.12, 0.065],
  [0.34, 0.75, 0.085, 0.055, 0.5],
  [0.335, 0.6, 0.052, 0.037, 1],
  [0.345, 0.46, 0.029, 0.024, 1],
  [0.352, 0.4, 0.034, 0.028, 1.5],
  [0.35, 0.33, 0.021, 0.018, 2],
  [0.35, 0.14, 0.019, 0.017, 2],
  [0.35, 0.1, 0.028, 0.023, 2],
  [0.365, 0.055, 0.022, 0.021, 2],
  [0.375, 0, 0.038, 0.028, 2],
];
const HIND_LEG: Row[] = [
  [-0.45, 1.12, 0, 0],
  [-0.46, 0.98, 0.18, 0.08],
  [-0.43, 0.77, 0.15, 0.068, 0.4],
  [-0.48, 0.62, 0.075, 0.042, 1],
  [-0.56, 0.52, 0.042, 0.026, 1],
  [-0.59, 0.46, 0.044, 0.028, 1.5],
  [-0.58, 0.38, 0.025, 0.019, 2],
  [-0.555, 0.14, 0.02, 0.017, 2],
  [-0.55, 0.1, 0.028, 0.023, 2],
  [-0.535, 0.055, 0.022, 0.021, 2],
  [-0.525, 0, 0.038, 0.028, 2],
];
/** An ear runs from its root to its tip, with these half-widths. */
const EAR = {
  root: [0.77, 1.59],
  tip: [0.68, 1.76],
  right: [0.04, 0.19],
  widths: [0.018, 0.04, 0.044, 0.028, 0],
} as const;

const COAT: Rgb = [0.44, 0.26, 0.14];
const BELLY: Rgb = [0.6, 0.48, 0.34];
const RUMP: Rgb = [0.85, 0.76, 0.58];
const DARK: Rgb = [0.07, 0.045, 0.03];

const AHEAD = new Vector3(0, 0, -1);

const mix = (from: Rgb, to: Rgb, share: number): Rgb => [
  lerp(from[0], to[0], share),
  lerp(from[1], to[1], share),
  lerp(from[2], to[2], share),
];

/** Red-brown, paler beneath and on the rump, and dark at the hooves and nose. */
function colourAt({ y, z }: Vector3): Rgb {
  const coat = mix(COAT, BELLY, smoothstep(0.9, 0.65, y) * smoothstep(0.4, 0.6, y));
  const marked = mix(coat, RUMP, smoothstep(0.55, 0.64, z) * smoothstep(0.65, 0.8, y));
  return mix(marked, DARK, Math.max(smoothstep(0.35, 0, y), smoothstep(-1.02, -1.11, z)));
}

const ringsOf = (rows: readonly Row[], firstBone: number, right = 0): Ring[] =>
  rows.map(([ahead, up, deep, wide, bone = 0]) => ({
    at: placeOf([ahead, up], right),
    deep,
    wide,
    bone: firstBone + bone,
  }));

function addEar(builder: Builder, side: number): void {
  const [root, tip] = [placeOf(EAR.root, side * EAR.right[0]), placeOf(EAR.tip, side * EAR.right[1])];
  const rings = EAR.widths.map((wide, row) => ({
    at: root.clone().lerp(tip, row / (EAR.widths.length - 1)),
    deep: 0.7 * wide,
    wide,
    bone: boneOf('head'),
  }));
  loft(builder, { rings, sides: 4, up: AHEAD, colourAt });
}

/** A deer standing square, with its head up. */
export function buildDeer(stag: boolean): Builder {
  const builder = new Builder();
  const add = (part: SpinePart, rows: readonly Row[], sides: number): void =>
    loft(builder, { rings: ringsOf(rows, boneOf(part)), sides, colourAt });
  const maned = NECK.map(([ahead, up, deep, wide, bone], row): Row => [
    ahead,
    up,
    deep * MANE[row],
    wide * MANE[row],
    bone,
  ]);
  add('trunk', TRUNK, 10);
  add('tail', TAIL, 4);
  add('neck', stag ? maned : NECK, 8);
  add('head', HEAD, 8);
  for (const leg of LEGS) {
    const rings = ringsOf(leg.isFore ? FORELEG : HIND_LEG, firstBoneOf(leg), leg.right);
    loft(builder, { rings, sides: 6, up: AHEAD, colourAt });
  }
  for (const side of [-1, 1]) {
    addEar(builder, side);
    if (stag) addAntler(builder, side);
  }
  return builder;
}
