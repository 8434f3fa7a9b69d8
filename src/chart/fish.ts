import { silhouetteOf } from '@/anatomy/silhouette';
import { pointFrom } from '@/game/space/body';
import { clamp } from '@/maths/scalar';
import { isMotionReduced } from '@/play/stores/motion';
import type { LakeView, ShownFish } from '@/play/view/LakeView';
import type { Pose } from '@/waters/types';
import { circle, drawParts, INK, shapeOf, standAt, type Part, type Pen } from './pen';

/** At true scale a minnow would be a speck, so lengths ease toward this many pixels. Longer is always longer. */
const SHORTEST_PIXELS = 30;
/** Pixels between a fish and its mark. */
const MARK_GAP = 5;
/** In pixels, from the top of the ring. */
const CREST: Part[] = [{ path: 'M-9 3L-11 -8L-4 -3L0 -11L4 -3L11 -8L9 3Z', fill: INK.gold }];

const pose: Pose = { x: 0, z: 0, heading: 0 };

function drawBody(pen: Pen, { fish, depth }: ShownFish, length: number, time: number): void {
  const { path, width, height } = silhouetteOf(fish.species.id);
  const leaping = 1 + Math.max(-depth, 0);
  const wag = isMotionReduced() ? 0 : Math.sin(time * 7 + fish.id) * clamp(fish.speed * 0.12, 0.04, 0.2);
  standAt(pen, pose, (leaping * length) / Math.max(width, height));
  pen.rotate(Math.PI / 2 + wag);
  // Its back stays toward the top of the page, whichever way it swims.
  if (Math.sin(pose.heading) > 0) pen.scale(1, -1);
  pen.translate(-width / 2, -height / 2);
  pen.globalAlpha = fish.presence * clamp(1 - depth * 0.28, 0.35, 1);
  pen.fillStyle = fish.cursed ? INK.rose : INK.pearl;
  pen.fill(shapeOf(path));
  pen.restore();
}

function drawBadge(pen: Pen, badge: Part[], above: number, pixel: number): void {
  pen.save();
  pen.translate(pose.x, pose.z - above);
  pen.scale(pixel, pixel);
  drawParts(pen, badge);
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
  drawBadge(pen, CREST, radius + MARK_GAP * pixel, pixel);
}

export function drawShoal(pen: Pen, view: LakeView, pixel: number): void {
  for (const shown of view.shoal) {
    const { fish, mark } = shown;
    const length = Math.hypot(fish.lengthCm / 100, SHORTEST_PIXELS * pixel);
    // A fish's position is its mouth, and it is drawn about its middle.
    pointFrom(shown, (pose.heading = shown.heading), -length / 2, pose);
    drawBody(pen, shown, length, view.time);
    const radius = length / 2 + MARK_GAP * pixel;
    if (mark === 'guardian') drawGuardianMark(pen, radius, pixel);
  }
}
