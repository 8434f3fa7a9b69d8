import { smoothstep } from '@/maths/scalar';
import { isMotionReduced } from '@/play/stores/motion';
import type { LakeView } from '@/play/view/LakeView';
import { circle, INK, type Pen } from './pen';

/** Metres: the first ring's radius, the gap between rings, and how far they spread in a second. */
const RINGS = { from: 1.4, apart: 0.45, spread: 1.2, count: 3 };
const FADED_SECONDS = 2;

/** Rings round a skiff that something has knocked on. */
export function drawKnock(pen: Pen, { world, skiff }: LakeView, pixel: number): void {
  const { knocking } = world.night;
  if (!knocking) return;
  const spread = isMotionReduced() ? 0 : RINGS.spread * knocking.time;
  pen.strokeStyle = INK.rose;
  pen.lineWidth = 1.5 * pixel;
  for (let ring = 0; ring < RINGS.count; ring++) {
    pen.globalAlpha = smoothstep(FADED_SECONDS, 0, knocking.time) / (1 + ring);
    circle(pen, skiff, RINGS.from + ring * RINGS.apart + spread);
    pen.stroke();
  }
  pen.globalAlpha = 1;
}
