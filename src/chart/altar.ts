import { bearing, pointFrom } from '@/game/space/body';
import { clamp, lerp } from '@/maths/scalar';
import type { LakeView } from '@/play/view/LakeView';
import { isMotionReduced } from '@/play/stores/motion';
import type { Altar, Pose } from '@/waters/types';
import type { Camera } from './Camera';
import { circle, drawParts, INK, SOLID, standAt, type Part, type Pen } from './pen';

const FLAME = 'M0 -9C5 -3 6.5 0 6.5 3A6.5 6.5 0 0 1 -6.5 3C-6.5 0 -5 -3 0 -9Z';
const BOWL = 'M0 -14a14 14 0 1 0 .01 0';
const ASLEEP: Part[] = [
  { path: BOWL, fill: INK.ground, stroke: INK.gold },
  { path: FLAME, stroke: INK.gold, width: 1.2 },
];
const AWAKE: Part[] = [
  { path: BOWL, fill: '#5c4718', stroke: INK.gold },
  { path: FLAME, fill: '#fff3d6' },
];
/** Metres to a unit of those two. */
const BOWL_SCALE = 0.055;
/** In tenths of the stack's radius: the chevrons that mark the face, pointing up it. */
const HOLDS: Part[] = [
  { path: 'M-1.5 -10.2L0 -9.2L1.5 -10.2M-1.2 -8.8L0 -8L1.2 -8.8', stroke: INK.gold, width: 0.3 },
];
/** In pixels. */
const POINTER: Part[] = [{ path: 'M-6 -18L0 -25L6 -18', stroke: INK.gold, width: 1.5 }];
/** It stands this far from the middle of the screen, as a share of each side, which keeps it clear of the HUD. */
const POINTER_AT = { x: 0.4, z: 0.24 };
/** A dashed line leads out from the marked face, as it would from a harbour light. */
const LEADING = { metres: 40, dashes: [0.5, 0.5] };
/** Rings of light cross the water from an altar that is awake, and the first of them far more brightly. */
const ANSWER = { rings: 4, seconds: 9, metres: 22, width: 0.5, opacity: 0.14, flare: 3, flareSeconds: 8 };

const mark: Pose = { x: 0, z: 0, heading: 0 };
const lastAsleep: { altar: Altar | null; time: number } = { altar: null, time: 0 };

function drawAnswer(pen: Pen, altar: Altar, time: number, pixel: number): void {
  const since = lastAsleep.altar === altar ? time - lastAsleep.time : Infinity;
  const still = isMotionReduced();
  const flare = lerp(ANSWER.flare, 1, clamp(since / ANSWER.flareSeconds));
  pen.strokeStyle = INK.gold;
  for (let ring = 0; ring < ANSWER.rings; ring++) {
    const spread = ((still ? 0.1 : time / ANSWER.seconds) + ring / ANSWER.rings) % 1;
    const opacity = ANSWER.opacity * flare * (1 - spread) * clamp(spread * 12) * (still ? 1 : clamp(since));
    circle(pen, altar, altar.radius + ANSWER.metres * spread ** 1.5);
    pen.globalAlpha = opacity;
    pen.lineWidth = ANSWER.width;
    pen.stroke();
    pen.globalAlpha = clamp(3 * opacity);
    pen.lineWidth = pixel;
    pen.stroke();
  }
}

function drawLeadingLine(pen: Pen, altar: Altar, pixel: number): void {
  pen.beginPath();
  pointFrom(altar, altar.face, altar.radius + 0.5, mark);
  pen.moveTo(mark.x, mark.z);
  pointFrom(altar, altar.face, LEADING.metres, mark);
  pen.lineTo(mark.x, mark.z);
  pen.globalAlpha = 0.4;
  pen.strokeStyle = INK.gold;
  pen.lineWidth = pixel;
  pen.setLineDash(LEADING.dashes);
  pen.stroke();
  pen.setLineDash(SOLID);
}

function drawAt(pen: Pen, parts: Part[], heading: number, scale: number): void {
  mark.heading = heading;
  standAt(pen, mark, scale);
  drawParts(pen, parts);
  pen.restore();
}

/** While it sleeps out of sight, its sign stands at the edge of the chart and points the way. */
function drawPointer(pen: Pen, altar: Altar, camera: Camera, pixel: number): void {
  const across = Math.abs(altar.x - camera.x) / (camera.width * pixel);
  const down = Math.abs(altar.z - camera.z) / (camera.height * pixel);
  if (Math.max(across, down) < 0.5) return;
  const share = 1 / Math.hypot(across / POINTER_AT.x, down / POINTER_AT.z);
  mark.x = lerp(camera.x, altar.x, share);
  mark.z = lerp(camera.z, altar.z, share);
  drawAt(pen, ASLEEP, 0, pixel);
  drawAt(pen, POINTER, bearing(camera, altar), pixel);
}

/** The stack itself is printed on the sheet. This is what stands on it, and what it does to the water. */
export function drawAltar(pen: Pen, view: LakeView, camera: Camera, pixel: number): void {
  const { altar, tier } = view.world.water;
  if (!altar) return;
  const awake = view.kit.altars.has(tier);
  if (awake) {
    drawAnswer(pen, altar, view.time, pixel);
  } else {
    lastAsleep.altar = altar;
    lastAsleep.time = view.time;
    drawLeadingLine(pen, altar, pixel);
  }
  pen.globalAlpha = 1;
  mark.x = altar.x;
  mark.z = altar.z;
  drawAt(pen, HOLDS, altar.face, altar.radius / 10);
  drawAt(pen, awake ? AWAKE : ASLEEP, 0, BOWL_SCALE);
  if (!awake) drawPointer(pen, altar, camera, pixel);
}
