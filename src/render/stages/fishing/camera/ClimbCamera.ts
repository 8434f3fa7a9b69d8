import { type PerspectiveCamera, Vector3 } from 'three';
import { bearing, blendPose, distance, pointFrom } from '@/game/space/body';
import { interpolate } from '@/maths/curves';
import { approach, lerp, smoothstep, wrapAngle } from '@/maths/scalar';
import type { Session } from '@/play/Session';
import { uprightnessOf } from '@/render/core/uprightness';
import type { Altar, Pose } from '@/waters/types';
import { TOP } from '@/render/environment/altar/face';
import { momentOf, MOMENTS } from '@/render/environment/altar/route';

/**
 * By moment of the route. The eye: radians round the stack from her, metres from its middle, and height. Then what it looks
 * at, which is on her side of the stack: metres from the middle, and height.
 */
const shotAt = interpolate([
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
/** Seconds to take over from the follow camera, to hand back, and to close in again if she starts down while it is drawn back. */
const SECONDS = { taking: 1.1, leaving: 1.9, closing: 1.2 };
/** Metres from the stack's edge. It cuts if the follow camera is this near the rock, or if she has been put this far from it. */
const CUT = { eyeWithin: 0.4, herBeyond: 9 };

const [target, aim] = [new Vector3(), new Vector3()];

/** Shows the climb. It moves round the stack and never across it, so it cannot enter the rock. */
export class ClimbCamera {
  /** From 0 to 1: how far it has taken over. */
  share = 0;
  private readonly her: Pose = { x: 0, z: 0, heading: 0 };
  /** The follow camera as it was when she began, or as it is once she is down. */
  private readonly follow = { round: 0, range: 0, height: 0, target: new Vector3() };
  private moment = 0;
  private lingering = 0;
  private drawnBack = 0;

  constructor(private readonly altar: Altar) {}

  /** `sinceWaking` is in seconds. With reduced motion it cuts, and then holds still. */
  update(
    camera: PerspectiveCamera,
    session: Session,
    sinceWaking: number,
    seconds: number,
    still: boolean,
  ): void {
    const { angler, skiff } = session.world;
    const { climb } = angler;
    const { altar, her } = this;
    blendPose(angler, session.blend, her);
    if (!climb || this.share === 0) this.noteFollow(camera);

    const moment = climb ? momentOf(climb, session.blend) : 0;
    const skipped = moment === MOMENTS.atop && this.moment < MOMENTS.heaves;
    const blocked = this.follow.range < altar.radius + CUT.eyeWithin;
    const cuts = still || skipped || blocked || distance(her, altar) > altar.radius + CUT.herBeyond;
    this.moment = moment;
    this.share = approach(
      this.share,
      climb ? 1 : 0,
      cuts ? 1 : seconds / (climb ? SECONDS.taking : SECONDS.leaving),
    );
    this.lingering = climb
      ? approach(this.lingering, Number(climb.stage === 'atop'), seconds / SECONDS.closing)
      : 0;
    if (this.share === 0) return;
    // The follow camera waits astern, clear of the rock, for her to come down.
    if (climb && session.viewTurns) session.viewHeading = skiff.heading;

    const { from, to, until, back } = DRAWING_BACK;
    this.drawnBack =
      smoothstep(from, to, sinceWaking) *
      smoothstep(back, until, sinceWaking) *
      smoothstep(0, 1, this.lingering);
    this.place(camera, smoothstep(0, 1, this.share));
  }

  private noteFollow(camera: PerspectiveCamera): void {
    const { altar, follow, her } = this;
    const { position } = camera;
    follow.round = wrapAngle(bearing(altar, position) - bearing(altar, her));
    follow.range = distance(altar, position);
    follow.height = position.y;
    camera.getWorldDirection(follow.target).multiplyScalar(distance(position, her)).add(position);
  }

  private place(camera: PerspectiveCamera, share: number): void {
    const { altar, follow } = this;
    const side = bearing(altar, this.her);
    const round = side + lerp(follow.round, this.shot(COLUMN.round), share);
    pointFrom(altar, round, lerp(follow.range, this.shot(COLUMN.range), share), camera.position);
    camera.position.y = lerp(follow.height, this.shot(COLUMN.height), share);
    pointFrom(altar, side, this.shot(COLUMN.targetRange), target.setY(this.shot(COLUMN.targetHeight)));
    camera.lookAt(aim.lerpVectors(follow.target, target, share));
    const fov = lerp(FOV.wide, FOV.tall, uprightnessOf(camera.aspect)) + FOV.drawnBack * this.drawnBack;
    camera.fov = lerp(camera.fov, fov, share);
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
  }

  private shot(column: number): number {
    return lerp(shotAt(this.moment, column), WIDE[column], this.drawnBack);
  }
}
