import { Vector3 } from 'three';
import { approach, ease, lerp, smoothstep } from '@/maths/scalar';
import { alongOf, hullPoint } from '@/render/environment/scenery/skiff/lines';
import type { HeroineCue } from '../cue';
import type { Pose } from './pose';
import type { Surroundings } from './Surroundings';

/** The heft from which she braces. */
const GIANT = 0.9;
/** In the skiff's frame: the top of the starboard gunwale, under her ankle. */
export const RAIL = hullPoint(alongOf(-0.62), 1).add(new Vector3(-0.03, 0.025, 0));
const SECONDS = 0.6;
/** For the boot on her left. Metres that she shifts toward it, and radians that each part turns. */
const STANCE = {
  shift: new Vector3(0.2, 0.08, 0.06),
  rearFoot: new Vector3(0.04, 0, -0.26),
  pelvis: new Vector3(-0.16, 0.6, 0),
  chest: new Vector3(-0.08, 0.12, 0),
  toeOut: 0.45,
  heel: -0.85,
};
/** Side on, her guard has her left side forward, so with her right boot up she turns less to square it. */
const RIGHT_PELVIS_YAW = 0.1;
/** Level metres from her hips to the boot, with that leg all but straight. Any further back, and she would sit down. */
const STRETCH = { metres: 0.76, easedOver: 0.08 };
const STEP_OVER = 0.1;

const [boot, rear, shift] = [new Vector3(), new Vector3(), new Vector3()];

const isBraced = ({ action, deck, heft }: HeroineCue): boolean =>
  deck !== null && heft >= GIANT && (action === 'cranking' || action === 'bracing');

/** Against a giant she puts a boot on the gunwale. It is the one nearer the camera, which her other leg would cross. */
export class Brace {
  /** 1 for her left, and -1 for her right. */
  private side = 1;
  private progress = 0;

  apply(pose: Pose, cue: HeroineCue, around: Surroundings, seconds: number): void {
    const near = around.eyeBearing < 0 ? -1 : 1;
    const isSquare = Math.abs(Math.sin(around.eyeBearing)) > 0.7;
    if (this.progress === 0) this.side = near;
    // Once the skiff has come about, she changes feet.
    const isWanted = isBraced(cue) && (near === this.side || !isSquare);
    this.progress = approach(this.progress, Number(isWanted), seconds / SECONDS);
    if (this.progress === 0) return;

    const { side, progress } = this;
    const share = ease(progress);
    const isLeft = side > 0;
    const [raised, planted] = isLeft ? [pose.leftFoot, pose.rightFoot] : [pose.rightFoot, pose.leftFoot];
    boot
      .copy(RAIL)
      .setX(-side * RAIL.x)
      .applyMatrix4(around.skiff).y -= around.groundAt(boot.x, boot.z);
    const height = lerp(raised.y, boot.y, smoothstep(0, 0.7, progress));
    raised.lerp(boot, smoothstep(0.1, 1, progress)).y = height + STEP_OVER * Math.sin(Math.PI * share) ** 2;
    planted.lerp(rear.copy(STANCE.rearFoot).setX(side * STANCE.rearFoot.x), share);

    shift.copy(STANCE.shift).setX(side * STANCE.shift.x);
    const toBoot = rear.subVectors(boot, pose.hips).sub(shift).setY(0);
    const over = toBoot.length() - STRETCH.metres;
    shift.add(toBoot.setLength((over + Math.hypot(over, STRETCH.easedOver)) / 2));
    for (const part of [pose.hips, pose.grip, pose.freeHand]) part.addScaledVector(shift, share);
    pose.pelvis.x += STANCE.pelvis.x * share;
    pose.pelvis.y += (isLeft ? STANCE.pelvis.y : RIGHT_PELVIS_YAW) * share;
    pose.chest.addScaledVector(STANCE.chest, share);
    pose.grip.z += 0.4 * STANCE.chest.x * share;
    const [toeOut, heel] = isLeft
      ? (['leftToeOut', 'leftHeel'] as const)
      : (['rightToeOut', 'rightHeel'] as const);
    pose[toeOut] = lerp(pose[toeOut], STANCE.toeOut, share);
    pose[heel] = lerp(pose[heel], STANCE.heel, share);
  }
}
