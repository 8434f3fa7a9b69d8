import { Vector3 } from 'three';
import { type SceneryBuilder, sceneryBuilder } from '@/render/environment/scenery/shapes/sheets';
import { addAntler } from './antler';
import { colourAt } from './coat';
import { boneOf, firstBoneOf, LEGS, placeOf, type SpinePart } from './joints';
import { loft, type Ring } from './loft';
import { EAR, FORELEG, HEAD, HIND_LEG, MANE, NECK, type Row, TAIL, TRUNK } from './measures';

const AHEAD = new Vector3(0, 0, -1);

const ringsOf = (rows: readonly Row[], firstBone: number, right = 0): Ring[] =>
  rows.map(([ahead, up, deep, wide, bone = 0]) => ({
    at: placeOf([ahead, up], right),
    deep,
    wide,
    bone: firstBone + bone,
  }));

function addEar(builder: SceneryBuilder, side: number): void {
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
export function buildDeer(stag: boolean): SceneryBuilder {
  const builder = sceneryBuilder();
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
