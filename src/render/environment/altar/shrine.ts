import { Vector3 } from 'three';
import { lerp, TAU } from '@/maths/scalar';
import { ASHLAR } from '@/render/environment/scenery/forms/masonry';
import { weathered } from '@/render/environment/scenery/paints';
import { addSheet, type Paint, type SceneryBuilder } from '@/render/environment/scenery/shapes/sheets';
import { beam, point, trace, tube } from '@/render/environment/scenery/shapes/sweep';
import type { Site } from '@/render/environment/scenery/Site';
import { FLAME, TOP } from './face';
import { bare, INLAY } from './inlay';

/** The stone ring that stands round the flame: the radius of the middle of its band, the band's width, and its depth. */
export const RING = { radius: 1.55, band: 0.78, depth: 0.42, stones: 13 };
const RING_STONE: Paint = { colour: [0.3, 0.31, 0.31], figure: 0.3 };
/** The gap at each end of a stone, as a share of its length. */
const JOINT = 0.006;
const STONE_SEGMENTS = 4;
/** No two stones match: each is wider by up to this many metres, and has its own tone. */
const STONE_WIDTH_RANGE = 0.1;
const STONE_TONE_RANGE = 0.2;
/** Two glowing hoops line the ring: `inset` metres inside its band, and `offset` of its depth from its middle. */
const HOOP = { radius: 0.035, inset: 0.03, offset: 0.36, glow: 1.6, segments: 48, sides: 4 };

const TABLE_Z = 2.05;
/** Blocks that lie across the top: the ring's two steps, then the table. `foot` and `head` are heights above the top. */
const BLOCKS = [
  { half: 1.35, width: 1.05, foot: -0.05, head: 0.2, z: FLAME.z },
  { half: 1, width: 0.75, foot: 0.2, head: 0.46, z: FLAME.z },
  { half: 0.6, width: 0.62, foot: -0.05, head: 0.12, z: TABLE_Z },
  { half: 0.38, width: 0.36, foot: 0.12, head: 0.74, z: TABLE_Z },
  { half: 0.66, width: 0.6, foot: 0.74, head: 0.88, z: TABLE_Z },
];

const PAPER: Paint = { colour: [0.95, 0.82, 0.56], figure: 0.02 };
const INK: Paint = { colour: [0.1, 0.07, 0.04], figure: 0.02 };
const ROLLER: Paint = { colour: [0.5, 0.3, 0.08], figure: 0.02 };
const SCROLL = { centre: point(0, TOP + 0.89, 2.03), half: 0.34, width: 0.34, roll: 0.036, lines: 5 };
const ROLL_SIDES = 8;
/** A roller sticks out of its roll by this many metres, and has this share of its radius. */
const ROLLER_OVERHANG = 0.05;
const ROLLER_GIRTH = 0.4;
// The lines of writing, in metres.
const LINE_SPACING = 0.055;
const LINE_HALF_WIDTH = 0.006;
const INK_LIFT = 0.004;
/** Their length is a share of the paper's, and swings by `LINE_PHASE` radians from one to the next. */
const LINE_LENGTH = 0.62;
const LINE_SWING = 0.12;
const LINE_PHASE = 2.3;

/** A point of the ring, `angle` radians to the angler's right from its crown, and `z` metres behind its middle. */
export const onRing = (angle: number, radius: number, z: number): Vector3 =>
  point(-radius * Math.sin(angle), radius * Math.cos(angle), z).add(FLAME);

function addRingStones(site: Site): void {
  const { stone } = site.builders;
  const random = site.randomAt(0, 0);
  for (let index = 0; index < RING.stones; index++) {
    const angleAt = (share: number): number =>
      (TAU * (index + lerp(JOINT, 1 - JOINT, share) - 0.5)) / RING.stones;
    const path = trace(STONE_SEGMENTS, (share) => onRing(angleAt(share), RING.radius, 0));
    const width = RING.band + random.between(0, STONE_WIDTH_RANGE);
    beam(stone, weathered(RING_STONE, random, STONE_TONE_RANGE), {
      path,
      width,
      thickness: RING.depth,
      up: new Vector3(0, 0, 1),
      touchUp: bare,
    });
  }
}

function addHoops(stone: SceneryBuilder): void {
  const { radius, inset, offset, glow, segments, sides } = HOOP;
  for (const z of [-offset * RING.depth, offset * RING.depth]) {
    const path = trace(segments, (share) => onRing(share * TAU, RING.radius - RING.band / 2 - inset, z));
    tube(stone, { ...INLAY, glow }, { path, radius, sides, touchUp: bare });
  }
}

/** The open part of the scroll, and the writing on it. */
function addPage(stone: SceneryBuilder): void {
  const { centre, half, width, lines } = SCROLL;
  const flat = (paint: Paint, z: number, halfX: number, halfZ: number, lift: number): void =>
    addSheet(stone, 1, 1, paint, ({ at }, u, v) =>
      at.set(halfX * (1 - 2 * u), lift, z + halfZ * (2 * v - 1)).add(centre),
    );
  flat(PAPER, 0, half, width / 2, 0);
  for (let line = 0; line < lines; line++) {
    const length = LINE_LENGTH + LINE_SWING * Math.sin(line * LINE_PHASE);
    flat(INK, LINE_SPACING * (line - (lines - 1) / 2), half * length, LINE_HALF_WIDTH, INK_LIFT);
  }
}

/** At each end of the page, paper wound on a roller. */
function addRolls(stone: SceneryBuilder): void {
  const { centre, half, width, roll } = SCROLL;
  for (const x of [-half, half]) {
    const along = (reach: number): Vector3[] => [-reach, reach].map((z) => point(x, roll, z).add(centre));
    tube(stone, PAPER, {
      path: along(width / 2),
      radius: roll,
      sides: ROLL_SIDES,
      capped: true,
      touchUp: bare,
    });
    tube(stone, ROLLER, {
      path: along(width / 2 + ROLLER_OVERHANG),
      radius: ROLLER_GIRTH * roll,
      capped: true,
      touchUp: bare,
    });
  }
}

function addBlocks(stone: SceneryBuilder): void {
  for (const { half, width, foot, head, z } of BLOCKS) {
    const path = [-half, half].map((x) => point(x, TOP + (foot + head) / 2, z));
    beam(stone, ASHLAR, { path, width, thickness: head - foot, touchUp: bare });
  }
}

/** What stands on top: the ring on its steps, and before it the table that holds the scroll. */
export function addShrine(site: Site): void {
  const { stone } = site.builders;
  addBlocks(stone);
  addRingStones(site);
  addHoops(stone);
  addPage(stone);
  addRolls(stone);
}
