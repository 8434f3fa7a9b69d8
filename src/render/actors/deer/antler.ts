import { CatmullRomCurve3, Vector3 } from 'three';
import type { Rgb } from '@/render/environment/lake/looks/types';
import type { SceneryBuilder } from '@/render/environment/scenery/shapes/sheets';
import { boneOf, placeOf } from './joints';
import { loft } from './loft';

type Offset = readonly [ahead: number, up: number, out: number];

const BEAM: Offset[] = [
  [0.82, 1.6, 0.04],
  [0.73, 1.77, 0.15],
  [0.6, 1.96, 0.3],
  [0.58, 2.17, 0.35],
  [0.66, 2.38, 0.27],
];
/** Where each leaves the beam, as a share of it, and how far it reaches from there: brow, bez, trez and the crown. */
const TINES: [from: number, reach: Offset][] = [
  [0.07, [0.25, 0.11, 0.03]],
  [0.2, [0.22, 0.12, 0.07]],
  [0.47, [0.21, 0.14, 0.07]],
  [0.73, [0.18, 0.15, 0.08]],
  [0.76, [-0.15, 0.17, 0.04]],
];
/** Metres. A little stouter than life, or they would vanish at thirty paces. */
const RADIUS = { beam: 0.027, tine: 0.018 };
/** A tine leaves the beam level, and curls up. */
const CURL = new Vector3(0, -0.035, 0);
const BONE: Rgb = [0.95, 0.88, 0.72];

function addSpike(builder: SceneryBuilder, path: Vector3[], radius: number): void {
  const rings = path.map((at, row) => {
    const half = radius * Math.sqrt(1 - row / (path.length - 1));
    return { at, deep: half, wide: half, bone: boneOf('head') };
  });
  loft(builder, { rings, sides: 4, colourAt: () => BONE });
}

export function addAntler(builder: SceneryBuilder, side: number): void {
  const vectorOf = ([ahead, up, out]: Offset): Vector3 => placeOf([ahead, up], side * out);
  const beam = new CatmullRomCurve3(BEAM.map(vectorOf));
  addSpike(builder, beam.getPoints(7), RADIUS.beam);
  for (const [from, reach] of TINES) {
    const root = beam.getPoint(from);
    const tip = vectorOf(reach).add(root);
    addSpike(builder, [root, root.clone().lerp(tip, 0.6).add(CURL), tip], RADIUS.tine);
  }
}
