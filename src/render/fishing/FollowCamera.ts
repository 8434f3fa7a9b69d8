import { MathUtils, type PerspectiveCamera, Vector3 } from 'three';
import { advance, bearing, distance } from '@/game/body';
import { damp, lerp, wrapAngle } from '@/maths/scalar';
import type { Session } from '@/play/Session';
import { uprightnessOf } from '@/render/uprightness';
import type { Director } from './Director';
import { ordinaryFight } from './hookedFish';
import { ABOARD, ROOM_FOR_FISH, type Shot, TALL, WIDE } from './shots';

const LENS = { near: 0.1, far: 1000 };
/** Each a second. */
const RATES = { anchor: 7, heading: 9, pace: 1.2, closeness: 2.6, aim: 5 };
/** How far toward the fighting shot a waiting line draws the camera. */
const WAITING_CLOSENESS = 0.3;
const FULL_PACE = 4;
/** The fixed camera cuts when she or the hook is this near the edge, where 1 is the edge itself. */
const FRAME_EDGE = 0.78;
const FIXED_SPAN = 6;
const FIELDS = ['behind', 'right', 'height', 'pitch', 'fov'] as const;

/** High behind her in travel and at her shoulder in a fight, easing between; or, with reduced motion, fixed. */
export class FollowCamera {
  private readonly anchor = new Vector3();
  private readonly target = new Vector3();
  private readonly probe = new Vector3();
  private readonly shot: Shot = { ...WIDE.standing };
  private heading = 0;
  private pace = 0;
  private closeness = 0;
  private aboard = 0;
  private fishLength = 0;
  private cutting = true;

  /** The next frame starts afresh, with no easing. */
  cut(): void {
    this.cutting = true;
  }

  update(
    camera: PerspectiveCamera,
    session: Session,
    director: Director,
    seconds: number,
    still: boolean,
  ): void {
    const jumped = distance(this.anchor, director.cue.position) > 2 * FIXED_SPAN;
    if (still) this.holdFixed(camera, director);
    else this.follow(camera, session, director, this.cutting || jumped ? Infinity : seconds);
    this.cutting = false;
  }

  private follow(
    camera: PerspectiveCamera,
    session: Session,
    { cue, hook }: Director,
    seconds: number,
  ): void {
    const { angler, phase } = session.world;
    const fight = ordinaryFight(session.world);
    const { shot } = this;
    const waiting = phase === 'casting' || phase === 'bite' ? WAITING_CLOSENESS : 0;
    const engaged = phase === 'fighting' || phase === 'landed';
    this.anchor.lerp(this.probe.copy(cue.position).setY(0), damp(0, 1, RATES.anchor, seconds));
    this.target.lerp(hook, damp(0, 1, RATES.aim, seconds));
    this.heading += wrapAngle(session.viewHeading - this.heading) * damp(0, 1, RATES.heading, seconds);
    this.pace = damp(this.pace, Math.min(angler.speed / FULL_PACE, 1), RATES.pace, seconds);
    this.closeness = damp(this.closeness, engaged ? 1 : waiting, RATES.closeness, seconds);
    this.aboard = damp(this.aboard, angler.stance === 'wading' ? 0 : 1, RATES.closeness, seconds);
    this.fishLength = damp(this.fishLength, fight ? fight.fish.lengthCm / 100 : 0, RATES.pace, seconds);

    const upright = uprightnessOf(camera.aspect);
    for (const field of FIELDS) {
      const roaming = lerp(
        lerp(WIDE.standing[field], TALL.standing[field], upright),
        lerp(WIDE.travelling[field], TALL.travelling[field], upright),
        this.pace,
      );
      shot[field] = lerp(roaming, lerp(WIDE.fighting[field], TALL.fighting[field], upright), this.closeness);
    }
    shot.behind += ABOARD.behind * this.aboard + ROOM_FOR_FISH.behind * this.fishLength;
    shot.right += ABOARD.right * this.aboard * (1 - upright / 2);
    shot.height += ABOARD.height * this.aboard + ROOM_FOR_FISH.height * this.fishLength;
    this.stand(camera);

    const { position } = camera;
    const downToFish = Math.atan2(
      Math.max(this.target.y, 0) / 2 - position.y,
      distance(position, this.target),
    );
    const roundToFish = wrapAngle(bearing(position, this.target) - this.heading);
    this.look(camera, this.closeness * downToFish, this.closeness * roundToFish);
  }

  private holdFixed(camera: PerspectiveCamera, { cue }: Director): void {
    const far = cue.lineEnd ?? cue.position;
    const shot = (camera.aspect < 1 ? TALL : WIDE).fixed;
    const framed = this.isFramed(camera, cue.position) && this.isFramed(camera, far);
    if (framed && !this.cutting && camera.fov === shot.fov) return;
    const zoom = Math.max(distance(cue.position, far) / FIXED_SPAN, 1);
    this.anchor.lerpVectors(cue.position, far, 0.5).setY(0);
    this.heading = 0;
    Object.assign(this.shot, shot);
    this.shot.behind *= zoom;
    this.shot.height *= zoom;
    this.stand(camera);
    this.look(camera, 0, 0);
  }

  private isFramed(camera: PerspectiveCamera, point: Vector3): boolean {
    const { x, y } = this.probe.copy(point).setY(0).project(camera);
    // The far edge of the frame is the horizon, and she would be a speck long before it.
    return Math.abs(x) < FRAME_EDGE && y > -FRAME_EDGE && y < FRAME_EDGE / 2;
  }

  private stand({ position }: PerspectiveCamera): void {
    position.copy(this.anchor).setY(this.shot.height);
    advance(position, this.heading, -this.shot.behind);
    advance(position, this.heading + Math.PI / 2, this.shot.right);
  }

  private look(camera: PerspectiveCamera, pitch: number, turn: number): void {
    camera.rotation.set(MathUtils.degToRad(this.shot.pitch) + pitch, -this.heading - turn, 0, 'YXZ');
    Object.assign(camera, LENS).fov = this.shot.fov;
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
  }
}
