import { type Object3D, Quaternion, Vector3 } from 'three';
import type { Catch } from '@/game/fight/types';
import { midnightOf } from '@/game/leviathan/Midnight';
import { catchOf } from '@/game/line/state';
import type { World } from '@/game/world';
import { approach, clamp, ease, smoothstep, wrapAngle } from '@/maths/scalar';
import type { LakeView } from '@/play/view/LakeView';
import type { HeroineCue } from '@/render/actors/heroine/cue';
import { AXIS } from '@/render/actors/heroine/rig/measures';
import type { Focus } from '@/render/core/BackgroundBlur';
import { CameraPose } from '../camera/CameraPose';
import type { HoldSubject } from '../camera/Shot';
import { heightOf, ordinaryFight } from '../hookedFish';
import { carryPose } from './carryPose';
import { arrive, FishMoment, PARTING, putAway, type Start, swimOff } from './flights';
import type { Screen } from './framing';
import { reacting } from './moods';
import { Tableau } from './Tableau';

/** Seconds after the landing: she and the skiff come round from the first, and she puts the rod by as the pulse reaches it. */
const POSED = { from: 0.35, by: 1 };
/** Seconds to come out of each, and to follow a released fish down and watch it. */
const LEAVING = { turn: 0.75, pose: 0.5, watch: 2.1, follow: 0.6 };
/** Her breath: metres, and radians a second. */
const BREATH = { rise: 0.004, rate: 1.7 };
/** How far her arms give as they take the weight, and the kilograms at which they give it all. */
const GIVE = { metres: 0.045, kilograms: 12 };

/** Metres past the hold that stay sharp, for her hair. The blur is so much over the metres to the hold, within limits. */
const LENS = { behind: 0.35, blur: 0.017, least: 0.0035, most: 0.0125 };

/** The Leviathan cannot be held, and has a landing of its own. */
const heldCatchOf = (world: World): Catch | null =>
  midnightOf(world)?.stage === 'landed' ? null : catchOf(world);

/** A landing from first to last: where the fish, the angler, the skiff and the eye are at each moment. It draws nothing. */
export class CatchScene {
  /** Set from the landing until the last of it has gone. */
  shown?: { fish: Catch; tableau: Tableau; world: World; start: Start };
  /** In the tableau's frame. */
  readonly fish = new FishMoment();
  readonly subject: HoldSubject = { pose: new CameraPose(), pivot: new Vector3(), isWanted: false };
  /** With reduced motion, the time at which the lake is stopped. */
  stoppedAt: number | null = null;
  /** Seconds since the landing. */
  time = 0;
  private parting?: { from: FishMoment; time: number; rise: number; isRelease: boolean };
  private releasedId: number | null = null;
  private hookedHeading = 0;
  private turned = 0;
  private posed = 0;
  private rise = 0;
  private lastTurn = 0;
  private readonly stoppedSkiff = { position: new Vector3(), quaternion: new Quaternion() };
  private readonly following = new CameraPose();
  private readonly focus: Focus = { sharpTo: 1, blur: 0 };
  private readonly sight = new Vector3();

  /** For a picture that has come a `share` of the way round to the hold. The blur comes in with the last of the swing. */
  focusAt(share: number): Focus {
    const { focus, subject, shown } = this;
    const range = subject.pose.position.distanceTo(subject.pivot);
    focus.sharpTo = (range + (shown?.tableau.radius ?? 0) + LENS.behind) / Math.max(share, 0.1) ** 4;
    focus.blur = shown ? smoothstep(0.6, 1, share) * clamp(LENS.blur / range, LENS.least, LENS.most) : 0;
    return focus;
  }

  noteRelease({ id }: Catch): void {
    this.releasedId = id;
  }

  /** Call it once the skiff is floated, which it then turns and heels. */
  update(view: LakeView, skiff: Object3D, screen: Screen, seconds: number, still: boolean): void {
    const { world } = view;
    const fish = heldCatchOf(world);
    if (ordinaryFight(world)) this.hookedHeading = view.lure.heading;
    if (this.shown && (this.shown.world !== world || (still && !fish))) this.end();
    if (fish && fish !== this.shown?.fish) this.begin(fish, view, skiff, screen);
    if (!this.shown) return;
    const { tableau } = this.shown;
    this.stop(skiff, still ? view.time : null);
    if (fish) this.enter(still ? null : world.line.time);
    else this.leave(world, seconds);
    tableau.ride(skiff, ease(this.turned), ease(this.posed), this.stoppedAt ?? view.time);

    if (this.parting?.isRelease)
      this.fish.position.y +=
        smoothstep(0, PARTING.slip, this.parting.time) * tableau.swellAt(this.fish.position, view.time);

    const { pose, pivot } = this.subject;
    pivot.copy(tableau.middle).applyMatrix4(tableau.matrix);
    tableau.aim(pose, 'held', screen);
    if (this.parting?.isRelease)
      pose.lerp(
        tableau.aim(this.following, 'released', screen),
        smoothstep(0, LEAVING.follow, this.parting.time),
      );
    if (this.parting && this.turned === 0 && this.fish.opacity === 0) this.end();
  }

  /** Lays the hold over the angler's cue, and keeps the end of her line in the fish's mouth. */
  direct(cue: HeroineCue): void {
    if (!this.shown) {
      cue.keyPose = null;
      return;
    }
    const { tableau, fish } = this.shown;
    const { pose, fish: held } = tableau.hold;
    cue.heading += ease(this.turned) * this.turnFrom(cue.heading, Math.PI - tableau.yaw);
    cue.keyPose = carryPose(reacting(pose, fish), tableau.tilt, this.rise);
    cue.keyWeight = ease(this.posed);
    this.sight.copy(held.shape.mouth).applyQuaternion(this.fish.quaternion).add(this.fish.position);
    this.sight.applyMatrix4(tableau.matrix);
    cue.showsLure &&= this.posed === 0 && this.parting !== undefined;
    if (this.subject.isWanted) cue.lookAt = this.sight;
    if (!this.parting) cue.lineEnd?.copy(this.sight);
  }

  /** She goes back the way that she came, even if the rules turn her meanwhile. */
  private turnFrom(heading: number, goal: number): number {
    return (this.lastTurn += wrapAngle(goal - heading - this.lastTurn));
  }

  private begin(fish: Catch, { world, time }: LakeView, skiff: Object3D, screen: Screen): void {
    const tableau = new Tableau(fish, world, screen);
    tableau.ride(skiff, 0, 0, time);
    const { lure, water } = world;
    const quaternion = new Quaternion().setFromAxisAngle(AXIS.y, -this.hookedHeading);
    const position = new Vector3(lure.x, heightOf(water, lure, lure.depth, time), lure.z)
      .sub(tableau.hold.fish.shape.mouth.clone().applyQuaternion(quaternion))
      .applyMatrix4(tableau.matrix.clone().invert());
    quaternion.premultiply(tableau.rotation.clone().invert());
    this.end();
    this.shown = { fish, tableau, world, start: { position, quaternion } };
  }

  end(): void {
    this.shown = this.parting = undefined;
    this.subject.isWanted = false;
    this.stoppedAt = null;
    this.lastTurn = 0;
  }

  private stop(skiff: Object3D, time: number | null): void {
    const [from, to] = this.stoppedAt === null ? [skiff, this.stoppedSkiff] : [this.stoppedSkiff, skiff];
    to.position.copy(from.position);
    to.quaternion.copy(from.quaternion);
    this.stoppedAt = time === null ? null : (this.stoppedAt ?? time);
  }

  /** With no time, it is the finished hold, between two struggles. */
  private enter(time: number | null): void {
    if (!this.shown) return;
    const { tableau, start, fish } = this.shown;
    const at = (this.time = time ?? 4);
    const { isAfloat, hold } = tableau;
    this.turned = clamp(at / POSED.by);
    this.posed = clamp((at - POSED.from) / (POSED.by - POSED.from));
    const give = GIVE.metres * Math.sqrt(Math.min(fish.weightKg / GIVE.kilograms, 1));
    const giving = smoothstep(0.9, 1.15, at) * smoothstep(1.7, 1.15, at);
    this.rise = isAfloat ? 0 : BREATH.rise * Math.sin(BREATH.rate * at) - give * giving;
    arrive(this.fish, start, hold.fish, isAfloat, at);
    this.fish.position.y += this.rise;
    this.subject.isWanted = true;
  }

  private leave({ line, angler }: World, seconds: number): void {
    if (!this.shown) return;
    const { tableau, fish } = this.shown;
    const parting = (this.parting ??= {
      from: this.fish.clone(),
      time: 0,
      rise: this.rise,
      isRelease: this.releasedId === fish.id,
    });
    parting.time += seconds;
    this.time += seconds;
    if (parting.isRelease)
      swimOff(this.fish, parting.from, tableau.escape, fish.lengthCm / 100, tableau.isAfloat, parting.time);
    else putAway(this.fish, parting.from, parting.time);
    // Her hands go down with a kept fish, and stay under it until it has gone.
    const isStowing = !parting.isRelease && !tableau.isAfloat && this.fish.opacity > 0;
    if (isStowing) {
      this.rise = parting.rise + this.fish.position.y - parting.from.position.y;
      this.subject.isWanted = false;
      return;
    }
    // A player who moves or casts has the picture back at once.
    const isIdle = line.state === 'stowed' && angler.speed === 0;
    this.subject.isWanted &&= parting.isRelease && isIdle && parting.time < LEAVING.watch;
    const lingers = this.subject.isWanted && tableau.isAfloat && parting.time < PARTING.slip;
    if (!lingers) this.posed = approach(this.posed, 0, seconds / LEAVING.pose);
    if (!this.subject.isWanted) this.turned = approach(this.turned, 0, seconds / LEAVING.turn);
  }
}
