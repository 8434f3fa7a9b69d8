import { MathUtils, type PerspectiveCamera, Vector3 } from 'three';
import { TAP_RANGE } from '@/game/line/cast';
import { phaseOf } from '@/game/line/state';
import { advance, bearing, distance } from '@/game/space/body';
import { damp, lerp, wrapAngle } from '@/maths/scalar';
import type { Session } from '@/play/Session';
import { uprightnessOf } from '@/render/core/uprightness';
import type { HeroineCues } from '../HeroineCues';
import { FixedCamera } from './FixedCamera';
import { ordinaryFight } from '../hookedFish';
import {
  ABOARD,
  aimCamera,
  CLEAR_OF_LENS,
  HOOK_ASIDE,
  ROOM_FOR_FISH,
  type Shot,
  TALL,
  WIDE,
} from './framings';

/** Each a second. */
const RATES = { anchor: 7, heading: 9, pace: 1.2, closeness: 2.6, aim: 5 };
/** How far toward the fighting shot a waiting line draws the camera. */
const WAITING_CLOSENESS = 0.3;
const FULL_PACE = 4;
/** Metres. She has not travelled this far in a frame, but been put there. */
const JUMP = 12;

const other: Shot = { ...WIDE.standing };

function mixShots(out: Shot, from: Shot, to: Shot, share: number): Shot {
  out.behind = lerp(from.behind, to.behind, share);
  out.right = lerp(from.right, to.right, share);
  out.height = lerp(from.height, to.height, share);
  out.pitch = lerp(from.pitch, to.pitch, share);
  out.fov = lerp(from.fov, to.fov, share);
  return out;
}

/** The share of its step to the right that the camera needs, to see a far fish as clear of her as one that a tap would reach. */
function sidestepFor(metres: number, behind: number): number {
  return (1 + behind / Math.max(metres, TAP_RANGE)) / (1 + behind / TAP_RANGE);
}

/** High behind her in travel and at her shoulder in a fight, easing between; or, with reduced motion, fixed. */
export class FollowCamera {
  private readonly fixed = new FixedCamera();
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
    this.fixed.cut();
  }

  update(
    camera: PerspectiveCamera,
    session: Session,
    cues: HeroineCues,
    seconds: number,
    still: boolean,
  ): void {
    if (still) {
      this.fixed.update(camera, session.world);
    } else {
      const jumped = distance(this.anchor, cues.cue.position) > JUMP;
      this.follow(camera, session, cues, this.cutting || jumped ? Infinity : seconds);
      this.fixed.cut();
    }
    this.cutting = still;
  }

  private follow(
    camera: PerspectiveCamera,
    session: Session,
    { cue, hook }: HeroineCues,
    seconds: number,
  ): void {
    const { angler } = session.world;
    const phase = phaseOf(session.world);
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
    mixShots(shot, WIDE.standing, TALL.standing, upright);
    mixShots(shot, shot, mixShots(other, WIDE.travelling, TALL.travelling, upright), this.pace);
    mixShots(shot, shot, mixShots(other, WIDE.fighting, TALL.fighting, upright), this.closeness);
    shot.behind += ABOARD.behind * this.aboard + ROOM_FOR_FISH.behind * this.fishLength;
    shot.right += ABOARD.right * this.aboard * lerp(1 - upright / 2, 1, this.closeness);
    shot.height += ABOARD.height * this.aboard + ROOM_FOR_FISH.height * this.fishLength;
    // An upright screen has no width to spare.
    const narrow = upright * this.closeness;
    shot.right *= lerp(1, sidestepFor(distance(this.anchor, this.target), shot.behind), narrow);
    this.stand(camera);

    const { position } = camera;
    const downToFish = Math.atan2(
      Math.max(this.target.y, 0) / 2 - position.y,
      distance(position, this.target),
    );
    const roundToFish = wrapAngle(bearing(position, this.target) - this.heading);
    const pitch = shot.pitch + this.closeness * MathUtils.radToDeg(downToFish);
    const clearOfLens = Math.min(CLEAR_OF_LENS.degreesAMetre * this.fishLength, CLEAR_OF_LENS.most);
    const aside = MathUtils.degToRad(lerp(-clearOfLens, HOOK_ASIDE, upright));
    const heading = this.heading + this.closeness * (roundToFish - aside);
    aimCamera(camera, heading, pitch, shot.fov);
  }

  private stand({ position }: PerspectiveCamera): void {
    position.copy(this.anchor).setY(this.shot.height);
    advance(position, this.heading, -this.shot.behind);
    advance(position, this.heading + Math.PI / 2, this.shot.right);
  }
}
