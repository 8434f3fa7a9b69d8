import type { Vector3 } from 'three';
import type { Random } from '@/maths/random';
import { lerp, smoothstep } from '@/maths/scalar';
import { SKIFF } from '@/waters/measures';
import { weathered } from '../paints';
import { addSheet, type Paint, type SceneryBuilder } from '../shapes/sheets';
import { hullAtHeight, hullPoint, onSide } from './lines';

const LARCH: Paint = { colour: [0.42, 0.2, 0.085] };
const SHEER_STRAKE: Paint = { colour: [0.06, 0.2, 0.22], figure: 0.7 };
const FLOORBOARD: Paint = { colour: [0.34, 0.22, 0.13], figure: 1.2 };
const STRAKES = 8;
const LAP = 0.02;
const SKIN = 0.012;
const FLOOR = { boards: 7, gap: 0.07, from: 0.04, to: 0.86 };

/** Up one strake, from its lower edge: the share of its width, how far it stands proud, and its shade. */
const OUTSIDE = [
  [0, 0, 0.3],
  [0.02, 1, 1.25],
  [0.72, 0.3, 1],
  [1, 0, 0.3],
] as const;
const INSIDE = [
  [0, 0, 0.3],
  [0.25, -0.25, 0.85],
  [0.96, -1, 1.1],
  [1, 0, 0.6],
] as const;

function outward(along: number, girth: number): Vector3 {
  const rise = hullPoint(along, girth + 0.01).sub(hullPoint(along, girth));
  return rise.set(rise.y, -rise.x, 0).normalize();
}

function addStrake(
  builder: SceneryBuilder,
  paint: Paint,
  strake: number,
  side: number,
  stations: number,
): void {
  for (const face of [OUTSIDE, INSIDE]) {
    const runsForward = (face === OUTSIDE) === side > 0;
    addSheet(builder, stations, face.length - 1, paint, ({ at, colour, grain }, u, v) => {
      const along = runsForward ? u : 1 - u;
      const [share, proud, shade] = face[Math.round(v * (face.length - 1))];
      const girth = (strake + share) / STRAKES;
      // The laps die away into the stem.
      const offset = (proud * LAP - (face === INSIDE ? SKIN : 0)) * smoothstep(1.02, 0.9, along);
      onSide(side, at.copy(hullPoint(along, girth)).addScaledVector(outward(along, girth), offset));
      grain.set(at.z + strake * 5 + side, girth);
      colour.multiplyScalar(shade * lerp(0.3, 1, smoothstep(0, face === INSIDE ? 0.3 : 0.13, at.y)));
    });
  }
}

function addTransom(builder: SceneryBuilder, random: Random): void {
  for (let board = 0; board < 3; board++) {
    const paint = weathered(LARCH, random, 0.15);
    for (const facing of [-1, 1])
      addSheet(builder, 1, 6, paint, ({ at, colour, grain }, u, v) => {
        const y = lerp(hullPoint(0, 0).y, SKIFF.gunwale - 0.02, (board + v) / 3);
        onSide(facing * (2 * u - 1), at.copy(hullAtHeight(0, y))).z -= 0.01;
        grain.set(at.x + board * 3, y);
        colour.multiplyScalar((v === 1 ? 0.45 : 1) * lerp(0.35, 1, smoothstep(0, 0.15, y)));
      });
  }
}

function addFloor(builder: SceneryBuilder, random: Random, stations: number): void {
  for (let board = 0; board < FLOOR.boards; board++) {
    addSheet(builder, 1, stations, weathered(FLOORBOARD, random), ({ at, colour, grain }, u, v) => {
      const across = (2 * (board + lerp(FLOOR.gap, 1 - FLOOR.gap, u))) / FLOOR.boards - 1;
      onSide(across * 0.95, at.copy(hullAtHeight(lerp(FLOOR.from, FLOOR.to, v), SKIFF.floor)));
      grain.set(at.z + board * 3, at.x);
      colour.multiplyScalar(1 - 0.5 * across ** 4);
    });
  }
}

/** Lapped strakes inside and out, the transom and the floorboards. */
export function addPlanking(builder: SceneryBuilder, random: Random, stations: number): void {
  for (let strake = 0; strake < STRAKES; strake++) {
    for (const side of [-1, 1]) {
      const paint = strake === STRAKES - 1 ? SHEER_STRAKE : weathered(LARCH, random, 0.18);
      addStrake(builder, paint, strake, side, stations);
    }
  }
  addTransom(builder, random);
  addFloor(builder, random, stations);
}
