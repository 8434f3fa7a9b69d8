import { Vector3 } from 'three';
import { lerp, TAU } from '@/maths/scalar';
import { ASHLAR } from '@/render/scenery/forms/masonry';
import { weathered } from '@/render/scenery/paints';
import type { Builder, Paint } from '@/render/scenery/shapes/Builder';
import { beam, point, trace, tube } from '@/render/scenery/shapes/sweep';
import type { Site } from '@/render/scenery/Site';
import { FLAME, TOP } from './face';
import { bare, INLAY } from './inlay';

/** The stone ring that stands round the flame: the radius of the middle of its band, the band's width, and its depth. */
export const RING = { radius: 1.55, band: 0.78, depth: 0.42, stones: 13 };
const RING_STONE: Paint = { colour: [0.3, 0.31, 0.31], figure: 0.3 };
const JOINT = 0.006;
/** Blocks that lie across the top: the ring's two steps, then the table. `foot` and `head` are heights above the top. */
const BLOCKS = [
  { half: 1.35, width: 1.05, foot: -0.05, head: 0.2, z: FLAME.z },
  { half: 1, width: 0.75, foot: 0.2, head: 0.46, z: FLAME.z },
  { half: 0.6, width: 0.62, foot: -0.05, head: 0.12, z: 2.05 },
  { half: 0.38, width: 0.36, foot: 0.12, head: 0.74, z: 2.05 },
  { half: 0.66, width: 0.6, foot: 0.74, head: 0.88, z: 2.05 },
];
const PAPER: Paint = { colour: [0.95, 0.82, 0.56], figure: 0.02 };
const INK: Paint = { colour: [0.1, 0.07, 0.04], figure: 0.02 };
const ROLLER: Paint = { colour: [0.5, 0.3, 0.08], figure: 0.02 };
const SCROLL = { centre: point(0, TOP + 0.89, 2.03), half: 0.34, width: 0.34, roll: 0.036, lines: 5 };

/** A point of the ring, `angle` radians to her right from its crown, and `z` metres behind its middle. */
export const onRing = (angle: number, radius: number, z: number): Vector3 =>
  point(-radius * Math.sin(angle), radius * Math.cos(angle), z).add(FLAME);

function addRing(site: Site): void {
  const { stone } = site.builders;
  const random = site.randomAt(0, 0);
  for (let index = 0; index < RING.stones; index++) {
    const angleAt = (share: number): number =>
      (TAU * (index + lerp(JOINT, 1 - JOINT, share) - 0.5)) / RING.stones;
    const path = trace(4, (share) => onRing(angleAt(share), RING.radius, 0));
    const width = RING.band + random.between(0, 0.1);
    beam(stone, weathered(RING_STONE, random, 0.2), {
      path,
      width,
      thickness: RING.depth,
      up: new Vector3(0, 0, 1),
      touchUp: bare,
    });
  }
  for (const z of [-0.36 * RING.depth, 0.36 * RING.depth]) {
    const path = trace(48, (share) => onRing(share * TAU, RING.radius - RING.band / 2 - 0.03, z));
    tube(stone, { ...INLAY, glow: 1.6 }, { path, radius: 0.035, sides: 4, touchUp: bare });
  }
}

/** It lies open, with a roll at each end. */
function addScroll(stone: Builder): void {
  const { centre, half, width, roll, lines } = SCROLL;
  const flat = (paint: Paint, x: number, z: number, halfX: number, halfZ: number, lift: number): void =>
    stone.sheet(1, 1, paint, ({ at }, u, v) =>
      at.set(x + halfX * (1 - 2 * u), lift, z + halfZ * (2 * v - 1)).add(centre),
    );
  flat(PAPER, 0, 0, half, width / 2, 0);
  for (let line = 0; line < lines; line++)
    flat(INK, 0, 0.055 * (line - (lines - 1) / 2), half * (0.62 + 0.12 * Math.sin(line * 2.3)), 0.006, 0.004);
  for (const x of [-half, half]) {
    const along = (reach: number): Vector3[] => [-reach, reach].map((z) => point(x, roll, z).add(centre));
    tube(stone, PAPER, { path: along(width / 2), radius: roll, sides: 8, capped: true, touchUp: bare });
    tube(stone, ROLLER, { path: along(width / 2 + 0.05), radius: 0.4 * roll, capped: true, touchUp: bare });
  }
}

/** What stands on top: the ring on its steps, and before it the table that holds the scroll. */
export function addShrine(site: Site): void {
  const { stone } = site.builders;
  for (const { half, width, foot, head, z } of BLOCKS) {
    const path = [-half, half].map((x) => point(x, TOP + (foot + head) / 2, z));
    beam(stone, ASHLAR, { path, width, thickness: head - foot, touchUp: bare });
  }
  addRing(site);
  addScroll(stone);
}
