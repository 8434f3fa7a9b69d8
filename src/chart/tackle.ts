import { FULL } from '@/game/fight/tension';
import { fightOf, phaseOf } from '@/game/line/state';
import { bearing, distance, pointFrom } from '@/game/space/body';
import { lerp } from '@/maths/scalar';
import { isMotionReduced } from '@/play/stores/motion';
import type { LakeView } from '@/play/view/LakeView';
import type { Point, Pose } from '@/waters/types';
import { isStrained } from '@/play/view/hud';
import { statureAt } from './figures';
import { circle, drawParts, INK, SOLID, standAt, type Part, type Pen } from './pen';

/** Metres as seen from above, and radians off the angler's heading. */
const ROD = { length: 1.25, grip: 0.2, gripAngle: 0.45, restAngle: 0.3 };
/** In pixels. */
const AIM_RING: Part[] = [
  { path: 'M0 -20a20 20 0 1 0 .01 0', fill: 'rgb(127 227 212 / 0.1)', stroke: INK.aqua, width: 1.5 },
  { path: 'M0 -26v11M0 26v-11M-26 0h11M26 0h-11', stroke: INK.aqua, width: 1.5 },
];
const DOTTED = [0, 0.2];
/** The share of the line that the pulse lights at once. */
const PULSE_LENGTH = 0.4;

const grip: Point = { x: 0, z: 0 };
const bend: Point = { x: 0, z: 0 };
const tip: Point = { x: 0, z: 0 };
const end: Point = { x: 0, z: 0 };

/** Under load the rod is held to one side, and its tip bends back toward the fish. */
function drawRod(pen: Pen, angler: Pose, load: number, pixel: number): void {
  const stature = statureAt(pixel);
  pointFrom(angler, angler.heading + ROD.gripAngle, ROD.grip * stature, grip);
  pointFrom(grip, angler.heading + ROD.restAngle + 0.6 * load, 0.65 * ROD.length * stature, bend);
  pointFrom(grip, angler.heading + ROD.restAngle, ROD.length * stature * (1 - 0.2 * load), tip);
  pen.beginPath();
  pen.moveTo(grip.x, grip.z);
  pen.quadraticCurveTo(bend.x, bend.z, tip.x, tip.z);
  pen.strokeStyle = INK.ground;
  pen.lineWidth = 4 * pixel;
  pen.stroke();
  pen.strokeStyle = INK.gold;
  pen.lineWidth = 2 * pixel;
  pen.stroke();
}

function drawAim(pen: Pen, { angler, lure, kit }: LakeView, pixel: number): void {
  pen.strokeStyle = INK.aqua;
  pen.lineWidth = 1.5 * pixel;
  pen.globalAlpha = 0.4;
  pen.setLineDash(DOTTED);
  circle(pen, angler, kit.rod.castRangeM);
  pen.stroke();
  pen.setLineDash(SOLID);
  pen.globalAlpha = 1;
  standAt(pen, lure, pixel);
  drawParts(pen, AIM_RING);
  pen.restore();
}

function drawLine(pen: Pen, slack: number, colour: string, pixel: number): void {
  pointFrom(tip, bearing(tip, end) + slack, distance(tip, end) / 2, bend);
  pen.beginPath();
  pen.moveTo(tip.x, tip.z);
  pen.quadraticCurveTo(bend.x, bend.z, end.x, end.z);
  pen.strokeStyle = colour;
  pen.lineWidth = 1.4 * pixel;
  pen.stroke();
}

/** A float, with rings that spread from it: slowly while the lure waits, and fast at a bite. `rings` counts those so far. */
function drawFloat(pen: Pen, colour: string, rings: number, pixel: number): void {
  pen.strokeStyle = pen.fillStyle = colour;
  pen.lineWidth = 1.5 * pixel;
  for (let ring = 0; ring < 2; ring++) {
    const spread = ((isMotionReduced() ? 0.2 : rings) + ring / 2) % 1;
    pen.globalAlpha = 1 - spread;
    circle(pen, end, lerp(14, 56, spread) * pixel);
    pen.stroke();
  }
  pen.globalAlpha = 1;
  circle(pen, end, 3 * pixel);
  pen.fill();
}

/** Gold light runs from the hook to the rod's tip. */
function drawPulse(pen: Pen, progress: number, pixel: number): void {
  const head = Math.min(progress * (1 + PULSE_LENGTH), 1);
  const tail = Math.max(progress * (1 + PULSE_LENGTH) - PULSE_LENGTH, 0);
  pen.save();
  pen.beginPath();
  pen.moveTo(lerp(end.x, tip.x, tail), lerp(end.z, tip.z, tail));
  pen.lineTo(lerp(end.x, tip.x, head), lerp(end.z, tip.z, head));
  pen.shadowColor = INK.gold;
  pen.shadowBlur = 18;
  pen.strokeStyle = '#fff3d6';
  pen.lineWidth = 5 * pixel;
  pen.stroke();
  pen.restore();
}

/** The rod, and the aim ring or the line. */
export function drawTackle(pen: Pen, view: LakeView, pixel: number): void {
  const { world, angler, lure, flight, pulse, time } = view;
  const [phase, fight] = [phaseOf(world), fightOf(world)];
  const load = fight ? fight.tension / FULL : 0;
  drawRod(pen, angler, load, pixel);
  const out = flight * (2 - flight);
  end.x = lerp(tip.x, lure.x, out);
  end.z = lerp(tip.z, lure.z, out);

  if (view.showsAim) {
    drawAim(pen, view, pixel);
  } else if (pulse !== null && !isMotionReduced()) {
    drawLine(pen, 0, INK.gold, pixel);
    drawPulse(pen, pulse, pixel);
  } else if (fight) {
    drawLine(pen, fight.reeling ? 0 : 0.25 * (1 - load), isStrained(fight) ? INK.rose : INK.pearl, pixel);
    drawFloat(
      pen,
      fight.beat === 'rest' ? INK.aqua : INK.gold,
      time * (fight.beat === 'rest' ? 0.6 : 1.6),
      pixel,
    );
  } else if (phase === 'casting' || phase === 'bite') {
    drawLine(pen, phase === 'bite' ? 0 : 0.2, INK.pearl, pixel);
    drawFloat(pen, phase === 'bite' ? INK.gold : INK.aqua, time * (phase === 'bite' ? 2 : 0.5), pixel);
  }
}
