import type { Skiff } from '@/game/angler/types';
import { isMotionReduced } from '@/play/stores/motion';
import type { LakeView } from '@/play/view/LakeView';
import type { Pose } from '@/waters/types';
import { circle, drawParts, INK, standAt, type Part, type Pen } from './pen';

// The parts are in centimetres, seen from above, facing up the page.
const CENTIMETRE = 0.01;

const HULL =
  'M0 -200C44 -150 66 -70 65 10C64 70 56 120 44 146Q0 156 -44 146C-56 120 -64 70 -65 10C-66 -70 -44 -150 0 -200Z';
const SKIFF: Part[] = [
  { path: HULL, stroke: 'rgb(2 8 11 / 0.3)', width: 24 },
  { path: HULL, fill: '#33291e' },
  {
    path: 'M0 -190V150M0 -190C30 -110 30 60 17 150M0 -190C-30 -110 -30 60 -17 150M0 -190C56 -110 52 60 33 148M0 -190C-56 -110 -52 60 -33 148',
    stroke: '#1f1811',
    width: 2,
  },
  {
    path: 'M-53 -92H53L57 -70H-57ZM-58 84H58L53 110H-53ZM0 -200Q20 -176 32 -150Q0 -160 -32 -150Q-20 -176 0 -200Z',
    fill: '#6f5c45',
  },
  { path: HULL, stroke: '#a58a5e', width: 7 },
  { path: HULL, stroke: INK.gold, width: 1.5 },
];
const ANCHOR: Part[] = [{ path: 'M0 150V240M-14 206H14M-24 222Q0 258 24 222', stroke: INK.aqua, width: 4 }];
const WAKE: Part[] = [
  {
    path: 'M-30 -170C-80 -80 -90 80 -150 260M30 -170C80 -80 90 80 150 260M-36 160Q-40 260 -70 360M36 160Q40 260 70 360',
    stroke: INK.pearl,
    width: 3,
  },
];

const CAPE: Part[] = [
  {
    path: 'M-22 0C-32 18 -38 38 -34 54Q-22 52 -15 61Q0 56 14 62Q22 52 34 55C38 38 32 18 22 0Z',
    fill: '#0d2c38',
    stroke: INK.gold,
    width: 1.6,
  },
  { path: 'M-13 10Q-20 34 -15 60M13 10Q20 34 14 61', stroke: '#27676b', width: 1.6 },
];
const BODY: Part[] = [
  { path: 'M-23 -2L-19 -20L4 -30M23 -2L24 -16L9 -24', stroke: '#9db4c8', width: 8 },
  { path: 'M3 -30h2M8 -24h1', stroke: '#f0cdbd', width: 7 },
  { path: 'M-22 -7Q0 -17 22 -7V8Q0 14 -22 8Z', fill: '#14202e' },
  {
    path: 'M-15 -9Q-35 -12 -33 2Q-32 13 -15 9ZM15 -9Q35 -12 33 2Q32 13 15 9Z',
    fill: INK.pearl,
    stroke: INK.gold,
    width: 1.8,
  },
  { path: 'M0 -15C15 -15 14 9 0 10C-14 9 -15 -15 0 -15Z', fill: '#d3daf2', stroke: '#7f8cb8' },
];
const PONYTAIL: Part[] = [
  {
    path: 'M0 2C-14 16 -4 32 -9 46Q-10 56 -3 66Q-3 56 2 50Q3 57 8 60C4 44 16 20 0 2Z',
    fill: '#b9c3e8',
    stroke: '#7f8cb8',
    width: 0.8,
  },
  { path: 'M0 8Q5 26 -2 46', stroke: INK.pearl, width: 1.4 },
  { path: 'M-3 4H3', stroke: INK.gold, width: 4.5 },
];
/** The angler is drawn larger than life, and never smaller than a metre of this many pixels would make her. */
const STATURE = { times: 1.35, leastPixelsAMetre: 44 };
const RIPPLES = { count: 3, seconds: 4, from: 0.4, to: 1.5 };

export const statureAt = (pixel: number): number =>
  Math.max(STATURE.times, STATURE.leastPixelsAMetre * pixel);

export function drawSkiff(pen: Pen, pose: Pose, { speed, anchored }: Skiff): void {
  standAt(pen, pose, CENTIMETRE);
  pen.globalAlpha = Math.min(speed * 0.08, 0.35);
  drawParts(pen, WAKE);
  pen.globalAlpha = 1;
  if (anchored) drawParts(pen, ANCHOR);
  drawParts(pen, SKIFF);
  pen.restore();
}

function drawRipples(pen: Pen, pose: Pose, time: number, pixel: number): void {
  pen.strokeStyle = INK.pearl;
  pen.lineWidth = pixel;
  for (let ring = 0; ring < RIPPLES.count; ring++) {
    const spread = (time / RIPPLES.seconds + (ring + 1) / RIPPLES.count) % 1;
    pen.globalAlpha = 0.4 * (1 - spread);
    circle(pen, pose, RIPPLES.from + (RIPPLES.to - RIPPLES.from) * spread);
    pen.stroke();
  }
  pen.globalAlpha = 1;
}

export function drawAngler(pen: Pen, view: LakeView, pixel: number): void {
  const { stance, speed } = view.world.angler;
  const pose = view.angler;
  const time = isMotionReduced() ? 0 : view.time;
  if (stance === 'wading') drawRipples(pen, pose, time, pixel);
  const sway = 0.07 * Math.sin(time * 1.3) + 0.06 * Math.min(speed, 2) * Math.sin(time * 6);
  drawAnglerAt(pen, pose, statureAt(pixel), sway);
}

/** `sway` is the swing of her cape, in radians. */
export function drawAnglerAt(pen: Pen, pose: Pose, stature: number, sway: number): void {
  standAt(pen, pose, CENTIMETRE * stature);
  pen.rotate(sway);
  drawParts(pen, CAPE);
  pen.rotate(-sway);
  drawParts(pen, BODY);
  pen.rotate(2 * sway);
  drawParts(pen, PONYTAIL);
  pen.restore();
}
