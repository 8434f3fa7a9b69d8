import { Random } from '@/maths/random';
import { closedCurve, lineThrough, PANE, ripple, type Spot } from './outlines';

export const SHAFTS = [
  'M104-10L58 90H72L110-10Z',
  'M114-10L92 90H112L122-10Z',
  'M128-10L130 90H140L132-10Z',
  'M138-10L160 90H176L143-10Z',
];

/** The crests lie from `farthest` down to `spread` below it, and the last is filled down to `floor`. */
const SAND = { dunes: 11, farthest: 74, spread: 23, floor: 110, steps: 50, leastSwell: 0.8 };
/** From the farthest crest to the nearest, each swell slips along by `slip` radians. */
const SWELLS = { long: { height: 1, pitch: 0.21, slip: 4 }, short: { height: 0.45, pitch: 0.53, slip: -7 } };

function dune(nearness: number): string {
  const { long, short } = SWELLS;
  const level = SAND.farthest + SAND.spread * nearness ** 1.5;
  const crest = Array.from({ length: SAND.steps + 1 }, (_, step): Spot => {
    const swell = ripple(long, step, nearness * long.slip) + ripple(short, step, nearness * short.slip);
    return [(step * PANE.width) / SAND.steps, level + (SAND.leastSwell + nearness) * swell];
  });
  return `${lineThrough(crest)}V${SAND.floor}H0Z`;
}

/** The sand, as terraces that widen toward the glass. */
export const DUNES = Array.from({ length: SAND.dunes }, (_, index) => dune(index / (SAND.dunes - 1)));

export const CRAG_RINGS = 7;
/** As shares of a rock's size: how far its foot bulges, and how far its summit is lifted. `twist` is radians a ring. */
const CRAG = { foot: 0.3, summit: 0.6, twist: 0.3 };
const LUMPS = { broad: { height: 0.09, pitch: 3 }, fine: { height: 0.05, pitch: 7 } };

/** A rock drawn as a survey would: rings that shrink toward its lit summit. */
function crag(x: number, y: number, halfWidth: number, height: number): string[] {
  return Array.from({ length: CRAG_RINGS }, (_, ring) => {
    const size = 1 - ring / CRAG_RINGS;
    const lift = CRAG.summit * (1 - size);
    return closedCurve((angle) => {
      const lumps = ripple(LUMPS.broad, angle, x + ring * CRAG.twist) + ripple(LUMPS.fine, angle, y);
      const radius = size * (1 + lumps);
      const down = Math.sin(angle) * (angle < Math.PI ? CRAG.foot : 1);
      return [x + halfWidth * radius * Math.cos(angle), y + height * (radius * down - lift)];
    });
  });
}

export const CRAGS = {
  far: [crag(20, 76, 19, 30), crag(184, 76, 19, 52), crag(158, 78, 12, 14)].flat(),
  near: [crag(34, 89, 14, 14), crag(53, 93, 6, 5), crag(166, 88, 15, 17), crag(146, 94, 6, 5)].flat(),
};

/** Tufts stand on either side, between two shares of `reach` from the middle. */
const TUFTS = { count: 12, reach: 86, nearest: 0.35, farthest: 0.9 };
/** `fan` is the lean from one blade to the next, and `stray` the most that chance adds, as shares of its height. */
const BLADES = { count: 7, apart: 0.15, fan: 0.11, stray: 0.05, root: 0.2, belly: 0.7 };

function blade(x: number, footing: number, height: number, lean: number): string {
  const { root, belly } = BLADES;
  const up = `q${0.2 * lean - belly} ${-0.55 * height} ${lean} ${-height}`;
  const down = `q${belly - 0.8 * lean} ${0.45 * height} ${root - lean} ${height}`;
  return `M${x} ${footing}${up}${down}z`;
}

/** Tapering blades that rise from `footing`, tallest at either side. */
export function weedBed({ seed, footing, tallest }: Record<'seed' | 'footing' | 'tallest', number>): string {
  const random = new Random(seed);
  const { count, apart, fan, stray } = BLADES;
  return Array.from({ length: TUFTS.count }, (_, tuft) => {
    const fromMiddle = random.between(TUFTS.nearest, TUFTS.farthest);
    const x = PANE.width / 2 + (tuft % 2 ? 1 : -1) * TUFTS.reach * fromMiddle;
    return Array.from({ length: count }, (_, index) => {
      const height = tallest * fromMiddle ** 1.5 * random.between(0.5, 1);
      const lean = fan * (index - (count - 1) / 2) + random.between(-stray, stray);
      return blade(x + index * apart, footing, height, height * lean);
    }).join('');
  }).join('');
}
