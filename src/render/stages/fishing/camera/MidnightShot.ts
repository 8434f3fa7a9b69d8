import { MathUtils, Vector3 } from 'three';
import { isRowing } from '@/game/leviathan/swimming';
import { advance, distance } from '@/game/space/body';
import { phaseOf } from '@/game/line/state';
import { isInCutscene } from '@/game/world';
import { damp, lerp, wrapAngle } from '@/maths/scalar';
import { SIDE } from '@/render/actors/leviathan/lake/poses';
import { uprightnessOf } from '@/render/core/uprightness';
import { CameraPose } from './CameraPose';
import { type Framing, TALL, WIDE } from './midnightFramings';
import { CUT, fadeAt, type OverlayShot, type ShotContext, type ShotRequest } from './Shot';

type FramingName = keyof typeof WIDE;

const FADE = fadeAt(2.6);
/** Each a second. */
const RATES = { framing: 3, heading: 3, anchor: 7 };
/** The share of the snout's height, above the framing's own, that the camera tilts to follow. */
const TILT = 0.3;
/** With reduced motion it stands farther back, looks higher, and cuts when the angler has moved this many metres. */
const STILL = { wider: 1.35, tilt: 0.9, moved: 5 };
const FIELDS = Object.keys(WIDE.waiting) as (keyof Framing)[];

const probe = new Vector3();

/** Frames the angler and the Leviathan while it is up, and not on the line. */
export class MidnightShot implements OverlayShot {
  private readonly current = new CameraPose();
  /** Eased twice, so that it starts as gently as it stops. */
  private readonly leading: Framing = { ...WIDE.shadow };
  private readonly framing: Framing = { ...WIDE.shadow };
  private readonly anchor = new Vector3();
  private heading = 0;
  private tilt = 0;
  private hasRowed = false;
  /** Null while it hands the picture back. */
  private wanted: FramingName | null = null;
  private shown: FramingName | null = null;

  /** The fixed shot is north-up whenever the player steers, so it has the picture back from the first stroke. */
  request({ view: { world }, leviathan, still }: ShotContext): ShotRequest {
    const drawn = leviathan?.stage ?? 'guardians';
    // The fight's own shot is laid over this one.
    const stage = drawn === 'hooked' || drawn === 'sounding' ? 'waiting' : drawn;
    const isFree = phaseOf(world) === 'idle' && !isInCutscene(world);
    this.hasRowed = isFree && (this.hasRowed || isRowing(world));
    this.wanted = stage === 'guardians' || (this.hasRowed && (still || stage === 'leaving')) ? null : stage;
    return { isWanted: this.wanted !== null, fade: leviathan?.isCut ? CUT : FADE };
  }

  pose(context: ShotContext, isCut: boolean): CameraPose {
    const { angler, leviathan, still } = context;
    const cuts = isCut || leviathan?.isCut || (still && leviathan !== undefined && this.isOutdated(angler));
    if (cuts || !still) this.move(context, cuts ? Infinity : context.seconds);
    this.shown = this.wanted;

    const { current, framing, anchor, heading } = this;
    const range = framing.range * (still ? STILL.wider : 1);
    current.position.copy(anchor).setY(framing.height);
    advance(current.position, heading - MathUtils.degToRad(framing.round), -range);
    advance(probe.copy(anchor).setY(framing.up + this.tilt), heading, framing.away);
    advance(probe, heading + Math.PI / 2, framing.right + framing.aside);
    current.lookAt(probe);
    current.fov = framing.fov;
    return current;
  }

  private isOutdated(angler: Vector3): boolean {
    return this.wanted !== this.shown || distance(angler, this.anchor) > STILL.moved;
  }

  private move({ view, angler, leviathan, aspect, still }: ShotContext, seconds: number): void {
    const { leading, framing, wanted } = this;
    this.anchor.lerp(probe.copy(angler).setY(0), damp(0, 1, RATES.anchor, seconds));
    if (!wanted || !leviathan) return;
    const upright = uprightnessOf(aspect);
    for (const field of FIELDS) {
      const mirror = field === 'round' || field === 'right' ? SIDE : 1;
      const goal = mirror * lerp(WIDE[wanted][field], TALL[wanted][field], upright);
      leading[field] = damp(leading[field], goal, RATES.framing, seconds);
      framing[field] = damp(framing[field], leading[field], RATES.framing, seconds);
    }
    // While the player can steer, up the screen must be the way that steering goes.
    const ahead = still ? view.angler.heading : view.viewHeading;
    const heading = wanted === 'waiting' ? ahead : leviathan.heading;
    this.heading += wrapAngle(heading - this.heading) * damp(0, 1, RATES.heading, seconds);
    const tilt = still ? STILL.tilt : TILT * Math.max(leviathan.snout.y - WIDE[wanted].up, 0);
    this.tilt = damp(this.tilt, tilt, RATES.framing, seconds);
  }
}
