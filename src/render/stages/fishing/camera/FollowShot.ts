import { MathUtils, Vector3 } from 'three';
import { advance, bearing, distance } from '@/game/space/body';
import { TAP_RANGE } from '@/game/line/cast';
import { phaseOf } from '@/game/line/state';
import { damp, lerp, wrapAngle } from '@/maths/scalar';
import { uprightnessOf } from '@/render/core/uprightness';
import { CameraPose } from './CameraPose';
import { ABOARD, type Framing, type Framings, HOOK_ASIDE, TALL, WIDE } from './framings';
import type { Shot, ShotContext } from './Shot';

/** Each a second. */
const RATES = { anchor: 7, heading: 9, pace: 1.2, closeness: 2.6, casting: 1.6, aim: 5 };
/** How far toward the fighting shot a waiting line draws the camera. */
const WAITING_CLOSENESS = 0.3;
const FULL_PACE = 4;
/** Metres. An angler who moves this far in one frame has been put there. */
const JUMP = 12;
const FIELDS = Object.keys(WIDE.standing) as (keyof Framing)[];

/** The share of its step to the right that the camera needs, to see a far fish as clear of the angler as one that a tap would reach. */
function sidestepFor(metres: number, behind: number): number {
  return (1 + behind / Math.max(metres, TAP_RANGE)) / (1 + behind / TAP_RANGE);
}

/** High behind the angler in travel and at her shoulder for a catch, easing between. */
export class FollowShot implements Shot {
  private readonly current = new CameraPose();
  private readonly anchor = new Vector3();
  private readonly target = new Vector3();
  private readonly probe = new Vector3();
  private readonly framing: Framing = { ...WIDE.standing };
  private heading = 0;
  private pace = 0;
  private closeness = 0;
  private aboard = 0;

  pose(context: ShotContext, isCut: boolean): CameraPose {
    const { view, hook, aspect } = context;
    const seconds = isCut || distance(this.anchor, context.angler) > JUMP ? Infinity : context.seconds;
    const { angler } = view.world;
    const phase = phaseOf(view.world);
    const { framing, current } = this;
    const waiting = phase === 'casting' || phase === 'bite' ? WAITING_CLOSENESS : 0;
    // Any other fight is seen side on, and may end behind the camera.
    const engaged = (phase === 'fighting' || phase === 'landed') && view.world.encounter?.floatsLure;
    this.anchor.lerp(this.probe.copy(context.angler).setY(0), damp(0, 1, RATES.anchor, seconds));
    // A lure in flight starts at the rod, and would whip the picture round, so it is met where it will fall.
    const mark = view.flight < 1 || phase === 'idle' ? this.probe.set(view.lure.x, 0, view.lure.z) : hook;
    this.target.lerp(mark, damp(0, 1, RATES.aim, seconds));
    this.heading += wrapAngle(view.viewHeading - this.heading) * damp(0, 1, RATES.heading, seconds);
    this.pace = damp(this.pace, Math.min(angler.speed / FULL_PACE, 1), RATES.pace, seconds);
    this.closeness = damp(
      this.closeness,
      engaged ? 1 : waiting,
      view.flight < 1 ? RATES.casting : RATES.closeness,
      seconds,
    );
    this.aboard = damp(this.aboard, angler.stance === 'wading' ? 0 : 1, RATES.closeness, seconds);

    const upright = uprightnessOf(aspect);
    for (const field of FIELDS) {
      const valueOf = (name: keyof Framings): number => lerp(WIDE[name][field], TALL[name][field], upright);
      const roaming = lerp(valueOf('standing'), valueOf('travelling'), this.pace);
      framing[field] = lerp(roaming, valueOf('fighting'), this.closeness);
    }
    framing.behind += ABOARD.behind * this.aboard;
    framing.right += ABOARD.right * this.aboard * lerp(1 - upright / 2, 1, this.closeness);
    framing.height += ABOARD.height * this.aboard;
    // An upright screen has no width to spare.
    const narrow = upright * this.closeness;
    framing.right *= lerp(1, sidestepFor(distance(this.anchor, this.target), framing.behind), narrow);
    this.stand(current.position);

    const { position } = current;
    const downToFish = Math.atan2(
      Math.max(this.target.y, 0) / 2 - position.y,
      distance(position, this.target),
    );
    const roundToFish = wrapAngle(bearing(position, this.target) - this.heading);
    const pitch = framing.pitch + this.closeness * MathUtils.radToDeg(downToFish);
    const aside = MathUtils.degToRad(HOOK_ASIDE * upright);
    const heading = this.heading + this.closeness * (roundToFish - aside);
    current.aim(heading, pitch);
    current.fov = framing.fov;
    return current;
  }

  private stand(position: Vector3): void {
    position.copy(this.anchor).setY(this.framing.height);
    advance(position, this.heading, -this.framing.behind);
    advance(position, this.heading + Math.PI / 2, this.framing.right);
  }
}
