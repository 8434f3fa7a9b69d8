import { blendPose } from '@/game/body';
import { type Deer, hasteOf, presenceOf } from '@/game/deer/deer';
import { TAU } from '@/maths/scalar';
import { herdIn } from '@/play/deer';
import { game } from '@/play/game';
import { isMotionReduced } from '@/play/motion';
import { THICKET_RADIUS } from '@/waters/deerBanks';
import type { Point, Pose } from '@/waters/types';
import { drawParts, INK, type Part, type Pen, standAt } from './pen';

// The parts are in centimetres, seen from above, facing up the page.
const CENTIMETRE = 0.01;
const COAT = { fill: '#a9794b', stroke: '#1c130b', width: 2.5 };

const TRUNK: Part[] = [
  {
    path: 'M0 -58C20 -58 22 -34 20 -12C25 16 26 62 0 66C-26 62 -25 16 -20 -12C-22 -34 -20 -58 0 -58Z',
    ...COAT,
  },
  { path: 'M-13 55Q0 46 13 55Q7 66 4 66Q0 86 -4 66Q-7 66 -13 55Z', fill: INK.pearl },
  { path: 'M0 -44V44', stroke: '#6d4a2b', width: 5 },
];
const LEGS: Part[] = [
  { path: 'M-12 -40L-14 -78M12 -40L14 -72M-14 44L-17 92M14 44L17 86', stroke: '#33230f', width: 6 },
];
const NECK: Part[] = [{ path: 'M-13 4L-7 -40H7L13 4', ...COAT }];
const HEAD: Part[] = [
  { path: 'M-6 -2Q-16 -8 -27 4Q-14 11 -5 4ZM6 -2Q16 -8 27 4Q14 11 5 4Z', ...COAT },
  { path: 'M0 8C15 7 11 -12 6 -21Q5 -33 0 -33Q-5 -33 -6 -21C-11 -12 -15 7 0 8Z', ...COAT, fill: '#c39662' },
  { path: 'M-1 -30h2M-7 -11v1M7 -11v1', stroke: COAT.stroke, width: 4 },
];
const ANTLERS: Part[] = [
  {
    path: 'M5 -4Q44 4 36 46M12 -2L20 -22M28 6L43 -10M36 22L53 16M37 34L25 42M-5 -4Q-44 4 -36 46M-12 -2L-20 -22M-28 6L-43 -10M-36 22L-53 16M-37 34L-25 42',
    stroke: INK.pearl,
    width: 3.5,
  },
];
const RIPPLES: Part[] = [
  { path: 'M-17 -34A17 15 0 0 1 17 -34M-28 -34A28 26 0 0 1 28 -34', stroke: INK.aqua, width: 2 },
];
const TUFT: Part[] = [
  {
    path: 'M0 18V-26M-5 18Q-8 -4 -20 -18M5 18Q8 -4 20 -18M-10 18Q-16 8 -28 4M10 18Q16 8 28 4',
    stroke: '#b4c78d',
    width: 3,
  },
];

/** From its middle to the root of its neck, and from there to its head, raised and stooping. */
const REACH = { shoulder: 46, raised: 20, stooping: 36 };
const TUFTS = 19;
const GOLDEN_ANGLE = 2.4;

const pose: Pose = { x: 0, z: 0, heading: 0 };

function drawOne(pen: Pen, deer: Deer): void {
  const presence = presenceOf(deer);
  standAt(pen, blendPose(deer, game.blend, pose), CENTIMETRE * (deer.stag ? 1.1 : 0.95));
  pen.globalAlpha = presence;
  pen.save();
  pen.scale(1, hasteOf(deer) * (isMotionReduced() ? 1 : 0.85 - 0.3 * Math.cos(deer.strides * TAU)));
  drawParts(pen, LEGS);
  pen.restore();
  drawParts(pen, TRUNK);
  pen.translate(0, -REACH.shoulder);
  pen.rotate(deer.gaze / 3);
  const neck = REACH.raised + (REACH.stooping - REACH.raised) * deer.stoop;
  pen.save();
  pen.scale(1, neck / REACH.stooping);
  drawParts(pen, NECK);
  pen.restore();
  pen.translate(0, -neck);
  pen.rotate((2 * deer.gaze) / 3);
  drawParts(pen, HEAD);
  if (deer.stag) drawParts(pen, ANTLERS);
  pen.globalAlpha = presence * deer.stoop ** 4;
  drawParts(pen, RIPPLES);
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
export function drawDeer(pen: Pen): void {
  const herd = herdIn(game.world);
  if (!herd) return;
  for (const deer of herd.deer) drawOne(pen, deer);
  for (const thicket of herd.thickets) drawThicket(pen, thicket);
}
