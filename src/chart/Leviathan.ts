import type { Fish } from '@/game/fish/types';
import { bearing, pointFrom } from '@/game/space/body';
import { clamp, smoothstep, turnToward } from '@/maths/scalar';
import { isMotionReduced } from '@/play/stores/motion';
import type { LakeView } from '@/play/view/LakeView';
import type { Point, Pose } from '@/waters/types';
import { circle, drawParts, INK, shapeOf, standAt, type Part, type Pen } from './pen';
import type { Spot } from './screen';

// Its parts are in hundredths of its length, seen from above, facing up the page.
/** Half its width at each joint of the spine, from the snout. */
const GIRTH = [
  1.6, 4.2, 5.6, 6.2, 6, 5.8, 5.7, 5.5, 5.3, 5, 4.7, 4.4, 4, 3.6, 3.2, 2.8, 2.4, 2, 1.6, 1.3, 1, 0.8,
];
const JOINT_LENGTH = 4;
/** Radians: the most that one joint bends. */
const SUPPLENESS = 0.2;
/** One side's fins, by the joint that they grow from. */
const FINS = [
  {
    joint: 4,
    path: 'M4 -2C11 -2 18 3 22 14C18 10 16 10 14 12C13 9 11 8 9 9C8 7 6 6 4 6Z',
    rays: 'M5 -1Q16 2 22 14M5 1Q12 4 14 12M5 3Q8 5 9 9',
  },
  { joint: 11, path: 'M3 -1C7 0 11 4 12 11C9 8 6 6 3 5Z', rays: 'M4 1Q9 4 12 11' },
  { joint: 21, path: 'M0 -4C2 2 9 5 11 17C7 12 3 11 0 8Z', rays: 'M0 -1Q7 7 11 17M0 2L4 11' },
];
const HIDE = { body: '#0e2454', fin: '#153a7c', edge: '#5c9cd0', lamp: '#6ce4ff', shadow: '#010407' };
const HEAD: Part[] = [
  { path: 'M0 -7Q3.5 -2 4.5 7M0 9Q4 8 6 4M2 12Q5 11 6 8', stroke: HIDE.edge, width: 0.18 },
  { path: 'M2 -7C7 -10 9 -3 13 1S17 9 16 13', stroke: HIDE.edge, width: 0.22 },
  { path: 'M3.6 -2.5Q5.4 -1 5 1.2Q3.3 0 3.6 -2.5Z', fill: INK.gold },
];
const SCUTE: Part[] = [
  { path: 'M0 -2.6L1.5 0L0 3L-1.5 0Z', fill: '#245490', stroke: HIDE.edge, width: 0.14 },
];
const HEAD_JOINT = 2;
const GLOW = [
  { radius: 1.7, opacity: 0.1 },
  { radius: 0.9, opacity: 0.25 },
  { radius: 0.36, opacity: 1 },
];
/** Metres down: it is all shadow at the first, and in full view at the second. */
const HIDDEN_AT = 3;
const SEEN_AT = 0.5;
const GONE = { from: 5, to: 8.5 };

const spot: Point = { x: 0, z: 0 };

/** The rules move its head, and the body follows through the water that the head has left. */
export class Leviathan {
  private readonly spine: Pose[] = GIRTH.map(() => ({ x: 0, z: 0, heading: 0 }));
  /** Metres to a hundredth of its length. */
  private unit: number;

  constructor(
    private readonly view: LakeView,
    readonly fish: Fish,
  ) {
    this.unit = fish.lengthCm / 100 / 100;
    this.spine.forEach((joint, index) => {
      pointFrom(fish, fish.heading, -index * JOINT_LENGTH * this.unit, joint);
    });
  }

  draw(pen: Pen, pixel: number): void {
    const { depth } = this.view.show(this.fish);
    const present = smoothstep(GONE.to, GONE.from, depth);
    const risen = smoothstep(HIDDEN_AT, SEEN_AT, depth);
    this.follow();
    pen.globalAlpha = 0.85 * present;
    this.drawShadow(pen);
    pen.globalAlpha = risen;
    if (risen > 0) this.drawHide(pen, pixel);
    this.drawLamps(pen, present);
    pen.globalAlpha = 1;
  }

  /** Draws it `length` pixels long, through the places that `placeAt` gives from its snout, at 0, to its tail. */
  drawThrough(pen: Pen, placeAt: (share: number) => Spot, length: number, lit: number): void {
    const { spine } = this;
    this.unit = length / (JOINT_LENGTH * spine.length);
    spine.forEach((joint, index) => ({ x: joint.x, y: joint.z } = placeAt(index / (spine.length - 1))));
    spine.forEach((joint, index) => {
      joint.heading = bearing(spine[Math.min(index + 1, spine.length - 1)], spine[Math.max(index - 1, 0)]);
    });
    pen.globalAlpha = lit;
    this.drawHide(pen, 1);
    this.drawLamps(pen, lit);
    pen.globalAlpha = 1;
  }

  private follow(): void {
    const { spine, unit } = this;
    spine[0] = this.view.poseOf(this.fish);
    for (let index = 1; index < spine.length; index++) {
      const ahead = spine[index - 1];
      const joint = spine[index];
      joint.heading = turnToward(ahead.heading, bearing(joint, ahead), SUPPLENESS);
      pointFrom(ahead, joint.heading, -JOINT_LENGTH * unit, joint);
    }
  }

  private flankAt(index: number, side: number): Point {
    const joint = this.spine[index];
    return pointFrom(joint, joint.heading + Math.PI / 2, side * GIRTH[index] * this.unit, spot);
  }

  private traceBody(pen: Pen): void {
    const [snout] = this.spine;
    pen.beginPath();
    pointFrom(snout, snout.heading, this.unit, spot);
    pen.moveTo(spot.x, spot.z);
    for (let index = 0; index < GIRTH.length; index++) pen.lineTo(this.flankAt(index, 1).x, spot.z);
    for (let index = GIRTH.length - 1; index >= 0; index--) pen.lineTo(this.flankAt(index, -1).x, spot.z);
    pen.closePath();
  }

  /** Saves the pen and stands it on one side of a joint. The caller restores it. */
  private standOn(pen: Pen, joint: number, side: number): void {
    standAt(pen, this.spine[joint], this.unit);
    pen.scale(side, 1);
  }

  private drawFins(pen: Pen, ribbed: boolean): void {
    for (const { joint, path, rays } of FINS) {
      for (let side = -1; side <= 1; side += 2) {
        this.standOn(pen, joint, side);
        pen.fill(shapeOf(path));
        if (ribbed) pen.stroke(shapeOf(rays));
        pen.restore();
      }
    }
  }

  private drawShadow(pen: Pen): void {
    pen.fillStyle = HIDE.shadow;
    this.drawFins(pen, false);
    this.traceBody(pen);
    pen.fill();
  }

  private drawHide(pen: Pen, pixel: number): void {
    pen.strokeStyle = HIDE.edge;
    pen.fillStyle = HIDE.fin;
    pen.lineWidth = pixel / this.unit;
    this.drawFins(pen, true);
    this.traceBody(pen);
    pen.fillStyle = HIDE.body;
    pen.fill();
    pen.lineWidth = 1.5 * pixel;
    pen.stroke();
    for (let side = -1; side <= 1; side += 2) {
      this.standOn(pen, HEAD_JOINT, side);
      drawParts(pen, HEAD);
      pen.restore();
    }
    for (let index = GIRTH.length - 2; index > HEAD_JOINT + 2; index--) {
      standAt(pen, this.spine[index], this.unit * clamp(GIRTH[index] / 5, 0.5, 1));
      drawParts(pen, SCUTE);
      pen.restore();
    }
  }

  /** A slow brightening travels down each flank. */
  private drawLamps(pen: Pen, present: number): void {
    const time = isMotionReduced() ? 0 : this.view.time;
    pen.fillStyle = HIDE.lamp;
    for (let index = HEAD_JOINT + 1; index < GIRTH.length - 2; index++) {
      const brightness = present * (0.7 + 0.3 * Math.sin(time * 1.5 - index * 0.6));
      for (const { radius, opacity } of GLOW) {
        pen.globalAlpha = brightness * opacity;
        for (let side = -1; side <= 1; side += 2) {
          circle(pen, this.flankAt(index, 0.72 * side), radius * this.unit);
          pen.fill();
        }
      }
    }
  }
}
