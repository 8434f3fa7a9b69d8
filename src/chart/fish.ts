import { silhouetteOf } from '@/anatomy/silhouette';
import { pointFrom } from '@/game/space/body';
import { clamp, smoothstep } from '@/maths/scalar';
import { isMotionReduced } from '@/play/stores/motion';
import type { LakeView, ShownFish } from '@/play/view/LakeView';
import type { Pose } from '@/waters/types';
import { CREST } from './badges';
import { circle, INK, shapeOf, stamp, standAt, type Pen } from './pen';

/** At true scale a minnow would be a speck, so lengths ease toward this many pixels. Longer is always longer. */
const SHORTEST_PIXELS = 30;
/** Pixels between a fish and its mark. */
const MARK_GAP = 5;
/** Scene metres. A fish fades from sight between these depths, but a guardian never does. */
const SEEN = { clearly: 0.2, faintly: 1.6, guardian: 0.35 };

const pose: Pose = { x: 0, z: 0, heading: 0 };

function drawBody(pen: Pen, { fish, depth, mark }: ShownFish, length: number, time: number): void {
  const { path, width, height } = silhouetteOf(fish.species.id, fish.cursed);
  const leaping = 1 + Math.max(-depth, 0);
  const wag = isMotionReduced() ? 0 : Math.sin(time * 7 + fish.id) * clamp(fish.speed * 0.12, 0.04, 0.2);
  standAt(pen, pose, (leaping * length) / Math.max(width, height));
  pen.rotate(Math.PI / 2 + wag);
  // Its back stays toward the top of the page, whichever way it swims.
  if (Math.sin(pose.heading) > 0) pen.scale(1, -1);
  pen.translate(-width / 2, -height / 2);
  pen.globalAlpha =
    fish.presence *
    Math.max(0.8 * smoothstep(SEEN.faintly, SEEN.clearly, depth), mark === 'guardian' ? SEEN.guardian : 0);
  pen.fillStyle = fish.cursed ? INK.rose : INK.pearl;
  pen.fill(shapeOf(path));
  pen.restore();
}

/** A guardian is marked however far off it is, with two rings and a crest. */
function drawGuardianMark(pen: Pen, radius: number, pixel: number): void {
  pen.strokeStyle = INK.gold;
  pen.lineWidth = 1.5 * pixel;
  for (let ring = 0; ring < 2; ring++) {
    circle(pen, pose, radius + ring * MARK_GAP * pixel);
    pen.stroke();
  }
  stamp(pen, CREST, pose.x, pose.z - radius - MARK_GAP * pixel, pixel);
}

export function drawShoal(pen: Pen, view: LakeView, pixel: number): void {
  for (const shown of view.shoal) {
    const { fish, mark } = shown;
    if (shown.depth > SEEN.faintly && mark !== 'guardian') continue;
    const length = Math.hypot(fish.lengthCm / 100, SHORTEST_PIXELS * pixel);
    // A fish's position is its mouth, and it is drawn about its middle.
    pointFrom(shown, (pose.heading = shown.heading), -length / 2, pose);
    drawBody(pen, shown, length, view.time);
    const radius = length / 2 + MARK_GAP * pixel;
    if (mark === 'guardian') drawGuardianMark(pen, radius, pixel);
  }
}
