import type { Vector3 } from 'three';
import type { Random } from '@/maths/random';
import { TAU } from '@/maths/scalar';
import { IRON } from '../paints';
import { addSheet, type Paint, type SceneryBuilder } from '../shapes/sheets';
import { halo } from '../shapes/halo';
import { beam, point, type Profile, trace, tube, turned } from '../shapes/sweep';
import { addPost, DRIFTWOOD } from './timbers';

const PAPER: Paint = { colour: [1, 0.47, 0.15], figure: 0.25 };
const HALO: Paint = { colour: [1, 0.42, 0.1], glow: 0.6 };
const HALO_RADIUS = 1.15;
const SIDES = 6;
const CAGE = { top: 0.15, bottom: 0.125, half: 0.14 };
const ARM_ABOVE_FLAME = 0.42;
const ROOF: Profile = [
  [0, 0.135],
  [0.18, 0.135],
  [0.185, 0.148],
  [0.1, 0.185],
  [0.04, 0.25],
  [0.012, 0.27],
  [0.008, ARM_ABOVE_FLAME],
];
const BASE: Profile = [
  [0, -0.21],
  [0.03, -0.175],
  [0.14, -0.16],
  [0.14, -0.135],
  [0, -0.135],
];

/** A point of the cage: `side` counts corners round it, and `up` runs from 0 to 1. */
function onCage(flame: Vector3, side: number, up: number): Vector3 {
  const radius = CAGE.bottom + (CAGE.top - CAGE.bottom) * up;
  const angle = (side / SIDES) * TAU;
  return point(radius * Math.cos(angle), CAGE.half * (2 * up - 1), -radius * Math.sin(angle)).add(flame);
}

/** A six-sided paper lantern, hung from the arm of a post that stands at `postX`. */
export function addLantern(
  timber: SceneryBuilder,
  halos: SceneryBuilder,
  random: Random,
  flame: Vector3,
  postX: number,
): void {
  for (let side = 0; side < SIDES; side++) {
    addSheet(timber, 2, 4, PAPER, (vertex, u, v) => {
      vertex.at.lerpVectors(onCage(flame, side, v), onCage(flame, side + 1, v), u);
      vertex.glow = 4.2 / (1 + 5 * (u - 0.5) ** 2 + 11 * (v - 0.42) ** 2);
    });
    tube(timber, IRON, { path: [onCage(flame, side, 0), onCage(flame, side, 1)], radius: 0.009, sides: 4 });
  }
  tube(timber, IRON, {
    path: trace(SIDES, (share) => onCage(flame, share * SIDES, 0.78)),
    radius: 0.006,
    sides: 4,
  });
  for (const profile of [ROOF, BASE]) turned(timber, IRON, { foot: flame, profile, sides: SIDES });
  halo(halos, HALO, flame, HALO_RADIUS);

  const { x, z } = flame;
  const armY = flame.y + ARM_ABOVE_FLAME;
  const out = Math.sign(x - postX);
  addPost(timber, random, { x: postX, z, foot: 0.15, top: armY + 0.14, radius: 0.055 });
  const arm = [point(postX - out * 0.13, armY, z), point(x + out * 0.1, armY, z)];
  beam(timber, DRIFTWOOD, { path: arm, width: 0.045, thickness: 0.055 });
  const brace = [point(postX, armY - 0.2, z), point(postX + out * 0.19, armY, z)];
  beam(timber, DRIFTWOOD, { path: brace, width: 0.03, thickness: 0.03 });
}
