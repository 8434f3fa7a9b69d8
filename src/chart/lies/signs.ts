import type { Fish } from '@/game/fish/types';
import { fract, GOLDEN_RATIO } from '@/maths/scalar';
import { isMotionReduced } from '@/play/stores/motion';
import type { LakeView } from '@/play/view/LakeView';
import { signOf, type Sign } from '@/play/view/signs';
import { drawParts, glow, INK, ring, standAt, type Part, type Pen } from '../pen';

/** Each fish gives a sign this often, in seconds, and for this share of the time. */
const RHYTHM = { seconds: 7, share: 0.4 };

const FIN: Part[] = [
  { path: 'M0 -9Q4 0 0 10Q-2 0 0 -9Z', fill: INK.pearl },
  { path: 'M-14 26Q-6 4 0 -12Q6 4 14 26M-6 28L0 16L6 28', stroke: INK.pearl },
];
const FLASH: Part[] = [{ path: 'M0 -13Q6 0 0 13Q1 0 0 -13Z', fill: INK.pearl }];

/** Each is drawn in pixels, facing up the page, `age` of the way from its start to its end. */
const SIGNS: Record<Sign, (pen: Pen, age: number, fish: Fish) => void> = {
  RISE(pen, age) {
    for (const share of [1, 0.6, 0.25]) ring(pen, 0, 0, 3 + 28 * age * share);
  },
  FIN(pen, age) {
    pen.translate(0, -24 * age);
    drawParts(pen, FIN);
  },
  FLASH(pen, age) {
    pen.rotate(age);
    glow(pen, 0, 0, 16, INK.aqua);
    drawParts(pen, FLASH);
  },
  FIZZ(pen, age) {
    for (let bubble = 0; bubble < 6; bubble++)
      ring(
        pen,
        9 * Math.sin(bubble * 2.4),
        bubble * 4 - 10,
        0.6 + 2.6 * fract(age * 2 + bubble * GOLDEN_RATIO),
      );
  },
  GLOW: (pen, _, { cursed }) => glow(pen, 0, 0, 30, cursed ? INK.rose : INK.aqua),
};

/** What the surface gives away of the fish in each lie. */
export function drawSigns(pen: Pen, view: LakeView, pixel: number): void {
  const time = isMotionReduced() ? 0 : view.time;
  for (const fish of view.lies.flatMap((lie) => lie.fish)) {
    const age = fract(time / RHYTHM.seconds + fish.id * GOLDEN_RATIO) / RHYTHM.share;
    if (age >= 1) continue;
    standAt(pen, view.poseOf(fish), pixel);
    pen.globalAlpha = 0.7 * Math.min(age * 6, 1) * (1 - age * age);
    pen.strokeStyle = INK.pearl;
    pen.lineWidth = 1;
    SIGNS[signOf(fish)](pen, age, fish);
    pen.restore();
  }
}
