import { Vector3 } from 'three';
import { bearing, distance, pointFrom } from '@/game/space/body';
import { interpolate } from '@/maths/curves';
import { approach, lerp, smoothstep, wrapAngle } from '@/maths/scalar';
import { uprightnessOf } from '@/render/core/uprightness';
import type { Pose } from '@/waters/types';
import { TOP } from '@/render/environment/altar/face';
import { momentOf, MOMENTS } from '@/render/environment/altar/route';
import type { Point } from '@/waters/types';
import { CameraPose } from './CameraPose';
import { CUT, fadeOver, type OverlayShot, type ShotContext, type ShotRequest } from './Shot';

/**
 * By moment of the route. The eye: radians round the stack from the angler, metres from its middle, and height. Then what it looks
 * at, which is on her side of the stack: metres from the middle, and height.
 */
const framingAt = interpolate([
  [0, -0.55, 6.7, 2.1, 3.1, 1.35],
  [0.3, -0.55, 6.7, 2.1, 3.1, 1.35],
  [MOMENTS.onRock, -0.6, 6.3, 2, 2.9, 1.7],
  [4, -0.62, 5.9, 3.5, 2.6, 3.45],
  [MOMENTS.atLip, -0.7, 5.5, 5.1, 2.3, 4.6],
  [MOMENTS.heaves, -0.7, 5.5, 5.1, 2.3, 4.6],
  [7.1, -0.6, 5.8, TOP + 1.5, 1.6, TOP + 1],
  [8.1, -0.36, 6.5, TOP + 1.7, 0.4, TOP + 1.8],
  [MOMENTS.atop, -0.36, 6.5, TOP + 1.7, 0.4, TOP + 1.8],
]);
/** Drawn back to see the water answer, by the same columns. */
const WIDE = [0, -0.12, 12, TOP + 3.8, 0, TOP + 0.6];
/** Seconds after the waking: it draws back, waits, and returns. */
const DRAWING_BACK = { from: 1.1, to: 4, until: 6.5, back: 9.5 };
const COLUMN = { round: 1, range: 2, height: 3, targetRange: 4, targetHeight: 5 };
const FOV = { wide: 50, tall: 72, drawnBack: 14 };
const FADES = { in: fadeOver(1.1), out: fadeOver(1.9) };
/** Seconds to close in again, if the angler starts down while it is drawn back. */
const CLOSING = 1.2;
/** Metres from the stack's edge. It cuts if the shot beneath is this near the rock, or if the angler has been put this far from it. */
const CUTS = { eyeWithin: 0.4, anglerBeyond: 9 };

const probe = new Vector3();

/** Shows the climb. It moves round the stack and never across it, so it cannot enter the rock. */
export class ClimbShot implements OverlayShot {
  private readonly current = new CameraPose();
  private readonly target = new Vector3();
  /** The middle of the stack, headed toward the angler. */
  private readonly axis: Pose = { x: 0, z: 0, heading: 0 };
  /** The shot beneath, as it was when the climb began, or as it is once the climb is over. */
  private readonly beneath = { round: 0, range: 0, height: 0, target: new Vector3() };
  private moment = 0;
  private lingering = 0;
  private drawnBack = 0;

  request({ view, stack }: ShotContext, beneath: CameraPose, isShown: boolean): ShotRequest {
    if (!stack) return { isWanted: false, fade: CUT };
    const { altar } = stack;
    const { climb } = view.world.angler;
    const { angler } = view;
    Object.assign(this.axis, { x: altar.x, z: altar.z, heading: bearing(altar, angler) });
    if (!climb || !isShown) this.noteBeneath(beneath, angler);

    const moment = climb ? momentOf(climb, view.blend) : 0;
    const skipped = moment === MOMENTS.atop && this.moment < MOMENTS.heaves;
    const blocked = this.beneath.range < altar.radius + CUTS.eyeWithin;
    const cuts = skipped || blocked || distance(angler, altar) > altar.radius + CUTS.anglerBeyond;
    this.moment = moment;
    return { isWanted: Boolean(climb), fade: cuts ? CUT : FADES[climb ? 'in' : 'out'] };
  }

  pose({ view, stack, aspect, seconds }: ShotContext, isCut: boolean): CameraPose {
    const { current, target, axis } = this;
    const { climb } = view.world.angler;

    if (isCut || !climb) this.lingering = 0;
    this.lingering = approach(this.lingering, Number(climb?.stage === 'atop'), seconds / CLOSING);
    const { from, to, until, back } = DRAWING_BACK;
    const since = stack?.sinceWaking ?? 0;
    this.drawnBack =
      smoothstep(from, to, since) * smoothstep(back, until, since) * smoothstep(0, 1, this.lingering);

    pointFrom(axis, axis.heading + this.framing(COLUMN.round), this.framing(COLUMN.range), current.position);
    current.position.y = this.framing(COLUMN.height);
    pointFrom(axis, axis.heading, this.framing(COLUMN.targetRange), target);
    current.lookAt(target.setY(this.framing(COLUMN.targetHeight)));
    current.fov = lerp(FOV.wide, FOV.tall, uprightnessOf(aspect)) + FOV.drawnBack * this.drawnBack;
    return current;
  }

  blend(picture: CameraPose, { position, fov }: CameraPose, share: number): void {
    const { axis, beneath } = this;
    const round = axis.heading + lerp(beneath.round, this.framing(COLUMN.round), share);
    pointFrom(axis, round, lerp(beneath.range, distance(axis, position), share), picture.position);
    picture.position.y = lerp(beneath.height, position.y, share);
    picture.lookAt(probe.lerpVectors(beneath.target, this.target, share));
    picture.fov = lerp(picture.fov, fov, share);
  }

  private noteBeneath(pose: CameraPose, angler: Point): void {
    const { axis, beneath } = this;
    const { position } = pose;
    beneath.round = wrapAngle(bearing(axis, position) - axis.heading);
    beneath.range = distance(axis, position);
    beneath.height = position.y;
    pose.direction(beneath.target).multiplyScalar(distance(position, angler)).add(position);
  }

  private framing(column: number): number {
    return lerp(framingAt(this.moment, column), WIDE[column], this.drawnBack);
  }
}
