import { hasteOf, presenceOf, WALK, type Deer } from '@/game/deer/deer';
import { clamp, GOLDEN_ANGLE, lerp, TAU } from '@/maths/scalar';
import { isMotionReduced } from '@/play/stores/motion';
import type { LakeView } from '@/play/view/LakeView';
import { THICKET_RADIUS } from '@/waters/deerBanks';
import type { Point, Pose } from '@/waters/types';
import { drawParts, INK, type Part, type Pen, standAt } from './pen';

// A deer is drawn from the side, as the fish are: from above, nobody would know it.
// The parts are in centimetres from their joints, facing right.
const CENTIMETRE = 0.01;
const SIZE = { stag: 1.1, hind: 0.92 };
const COAT = { near: '#dcb482', far: '#a17a4e' };

const SHADOW: Part[] = [{ path: 'M-72 0A72 13 0 0 0 72 0A72 13 0 0 0 -72 0', fill: INK.shadow }];
const TRUNK: Part[] = [
  { path: 'M-58 -110Q-78 -112 -78 -90Q-66 -92 -58 -100Z', fill: INK.pearl },
  {
    path: 'M-64 -98C-58 -118 -30 -116 -10 -112C10 -110 28 -118 42 -116C62 -108 62 -82 46 -72C25 -62 -5 -68 -26 -76C-45 -68 -68 -76 -64 -98Z',
    fill: COAT.near,
  },
];
const NECK: Part[] = [{ path: 'M-16 -14Q14 -24 24 -56L42 -50Q38 -12 14 18Z', fill: COAT.near }];
const HEAD: Part[] = [
  {
    path: 'M-10 -2Q-6 -14 8 -11L36 2Q38 9 31 10L2 11Q-11 8 -10 -2ZM-6 -4Q-22 -10 -26 -27Q-6 -26 2 -10Z',
    fill: COAT.near,
  },
  { path: 'M9 -3h1M34 5h1', stroke: INK.ground, width: 4 },
];
const ANTLERS: Part[] = [
  {
    path: 'M2 -12Q-30 -42 -20 -80M-3 -17L16 -30M-14 -33L6 -48M-21 -52L-4 -70M-20 -50L-40 -64',
    stroke: INK.pearl,
    width: 4,
  },
];
const FORELEG = { x: 38, y: -84, path: 'M-11 0L-4 44L-3 84H4L4 44L11 0Z' };
const HIND_LEG = { x: -46, y: -90, path: 'M-17 0L-10 28L-19 46L-13 90H-6L-10 49L10 24L17 0Z' };
/** When in a stride each leg is farthest back. */
const LEGS = [
  { ...HIND_LEG, x: -36, fill: COAT.far, walk: 0, bound: 0.05 },
  { ...FORELEG, x: 28, fill: COAT.far, walk: 0.25, bound: 0.55 },
  { ...HIND_LEG, fill: COAT.near, walk: 0.5, bound: 0 },
  { ...FORELEG, fill: COAT.near, walk: 0.75, bound: 0.5 },
].map((leg) => ({ ...leg, parts: [leg] }));
const TUFT: Part[] = [
  {
    path: 'M0 18V-26M-5 18Q-8 -4 -20 -18M5 18Q8 -4 20 -18M-10 18Q-16 8 -28 4M10 18Q16 8 28 4',
    stroke: '#b4c78d',
    width: 3,
  },
];

/** Each joint's place on its parent, and the radians that it turns to drink. */
const JOINTS = { neck: { x: 40, y: -98, stoop: 2.05 }, head: { x: 33, y: -53, stoop: -1.05 } };
/** Radians. */
const SWING = { walk: 0.3, bound: 0.85 };
const LEAP_HEIGHT = 32;
const TUFTS = 19;

const pose: Pose = { x: 0, z: 0, heading: 0 };

function drawLegs(pen: Pen, deer: Deer, strides: number): void {
  const haste = hasteOf(deer);
  const swing = clamp(deer.speed / WALK.speed) * lerp(SWING.walk, SWING.bound, haste);
  for (const { x, y, walk, bound, parts } of LEGS) {
    pen.save();
    pen.translate(x, y);
    pen.rotate(swing * Math.cos(TAU * (strides - lerp(walk, bound, haste))));
    drawParts(pen, parts);
    pen.restore();
  }
}

function bendAt(pen: Pen, { x, y, stoop }: typeof JOINTS.neck, deer: Deer): void {
  pen.translate(x, y);
  pen.rotate(stoop * deer.stoop);
}

/** With reduced motion it glides, held at the full stretch of a stride. */
function drawOne(pen: Pen, deer: Deer, shown: Pose): void {
  const strides = isMotionReduced() ? 0 : deer.strides;
  const facing = Math.sin(shown.heading) < 0 ? -1 : 1;
  standAt(pen, { ...shown, heading: 0 }, CENTIMETRE * (deer.stag ? SIZE.stag : SIZE.hind));
  pen.scale(facing, 1);
  pen.globalAlpha = presenceOf(deer);
  drawParts(pen, SHADOW);
  pen.translate(0, -LEAP_HEIGHT * hasteOf(deer) * Math.cos(Math.PI * strides) ** 2);
  drawLegs(pen, deer, strides);
  drawParts(pen, TRUNK);
  bendAt(pen, JOINTS.neck, deer);
  drawParts(pen, NECK);
  bendAt(pen, JOINTS.head, deer);
  if (deer.stag) drawParts(pen, ANTLERS);
  drawParts(pen, HEAD);
  pen.restore();
}

function drawThicket(pen: Pen, { x, z }: Point): void {
  pose.heading = 0;
  for (let tuft = 0; tuft < TUFTS; tuft++) {
    const out = 0.9 * THICKET_RADIUS * Math.sqrt(tuft / TUFTS);
    pose.x = x + out * Math.sin(tuft * GOLDEN_ANGLE);
    pose.z = z + out * Math.cos(tuft * GOLDEN_ANGLE);
    standAt(pen, pose, CENTIMETRE);
    drawParts(pen, TUFT);
    pen.restore();
  }
}

/** The herd, in a water that has one, and the thickets that it hides in. */
export function drawDeer(pen: Pen, view: LakeView): void {
  const { herd } = view.world;
  if (!herd) return;
  for (const deer of herd.deer) drawOne(pen, deer, view.poseOf(deer));
  for (const thicket of herd.thickets) drawThicket(pen, thicket);
}
