import { Vector3 } from 'three';
import { STEP } from '@/game/clock';
import type { Fight } from '@/game/fight/types';
import type { Fish } from '@/game/fish/types';
import { descentOf, fightOf } from '@/game/line/state';
import { bearing, distance, pointFrom } from '@/game/space/body';
import { approach, clamp, damp, fract, GOLDEN_RATIO, lerp, smoothstep, wrapAngle } from '@/maths/scalar';
import { type Carriage, carriageOf } from '@/play/view/carriage';
import type { LakeView, ShownFish } from '@/play/view/LakeView';
import { bedDepthAt } from '@/waters/column';
import type { Point } from '@/waters/types';
import { type Act, AT_EASE, FREE_ACTS, type FreeRole, type Role, roleOf } from './acts';
import { FIGHT_ACTS } from './fightActs';

/** How quickly it takes up an act, a pitch and a bend, and how quickly a fish of one metre comes round. */
const EASING = { act: 26, pitch: 7, bend: 12, heading: 9 };
/** A refusal turns at this share of the usual rate, and a fright at this. */
const TURNING: Partial<Record<Role, number>> = { refuse: 0.22, bolt: 1.6 };
/** Radians a second at which a fish of one metre shakes. */
const SHAKING = 15;
const STEEPEST = { swimming: 0.6, aiming: 0.75 };
/** How quickly a fish that refuses loses the way that it had on. */
const COASTING = 2;
/** With a line out, a fish that swims at the eye or away from it is turned side on, and keeps this much of that part of its course. */
const END_ON = 0.3;
/** How quickly a hooked fish of one metre takes up its carriage and its size, and how quickly a shake of its head dies away. */
const ON_THE_LINE = { carriage: 10, size: 4, jolt: 5 };
/** How far back a fish stands, in its own lengths, and how quickly it goes there and comes to the lure. */
const BACK = { least: 0.05, spread: 0.4, forOther: 0.45, goes: 1.2, comes: 4 };
/** The rest of the shoal draws off into the murk during a fight, so that the hooked fish is never lost among them. */
const FLIGHT = { metres: 3, seconds: 1.1 };
/** A hooked fish that is seen askew is turned by this share of that, so that its moves read from any part of the picture. */
const BROADSIDE = 0.75;
/** With reduced motion it shakes this much as hard. */
const CALMED = 0.35;
const SHAKEN: (keyof Act)[] = ['bend', 'yaw', 'roll'];
/** After this many seconds unseen, it takes its pose at once. */
const LONGEST_GAP = 0.5;

const current = { x: 0, z: 0 };
const place = new Vector3();

const beatOf = (time: number, metres: number): number => (time * SHAKING) / metres ** 0.35;

/** How one fish moves between the poses that the rules give it. */
export class Actor {
  role: Role = 'swim';
  readonly act: Act = { ...AT_EASE };
  /** Where its mouth is seen to be. `y` is minus its depth, and takes no account of the swell. */
  readonly mouth = new Vector3();
  heading = 0;
  pitch = 0;
  /** The bend of its turn, to which its act adds. */
  curve = 0;
  /** Its body as it was last posed: its two ends, and the metres that it stands out round the line between them. */
  readonly drawn = { snout: new Vector3(), tail: new Vector3(), round: 0 };
  /** From 0 to 1: how much a small fish is drawn larger for the fight. That wears off as it is beaten. */
  enlarged = 0;
  /** From 0 to 1: how far it has drawn off from another fish's fight. */
  fled = 0;
  /** Set it to 1 for a shake of the head. */
  jolt = 0;
  private readonly leftFrom = new Vector3();
  private time = -Infinity;
  private began = 0;
  private side = 1;
  /** Metres behind its place, as the eye sees it. */
  private back = 0;
  /** Metres a second. */
  private sinking = 0;

  /** The height of its highest part, as it was last posed. */
  get top(): number {
    const { snout, tail, round } = this.drawn;
    return Math.max(snout.y, tail.y) + round;
  }

  /** It goes by the game's clock, so a second call in one frame changes nothing. */
  advance(view: LakeView, shown: ShownFish, still: boolean, eye?: Point): void {
    const { world, time } = view;
    const { fish } = shown;
    if (time === this.time) return;
    const isFresh = Math.abs(time - this.time) > LONGEST_GAP;
    const seconds = isFresh ? Infinity : Math.max(time - this.time, 0);
    this.time = time;
    const metres = Math.max(fish.lengthCm / 100, 0.25);
    this.standBack(view, shown, metres, seconds);
    if (isFresh) this.mouth.copy(place);
    const fight = fightOf(world);
    if (fight?.fish === fish) return this.fight(view, fight, metres, seconds, still, eye);
    const role = roleOf(world, fish, this.role);
    if (role !== this.role || isFresh) this.begin(role, fish);
    this.enlarged = damp(this.enlarged, 0, ON_THE_LINE.size, seconds);

    this.perform(view, role, fish, metres, seconds, still);
    if (role === 'refuse' && !isFresh) {
      this.leftFrom.y -= this.sinking * seconds;
      this.sinking = damp(this.sinking, 0, COASTING, seconds);
    } else this.sinking = role === 'follow' ? (fish.depth - fish.wasDepth) / STEP : 0;
    this.mouth.lerpVectors(this.leftFrom, place, this.act.arrived);
    this.steer(view, shown, metres, seconds);
    this.pitch = damp(this.pitch, this.pitchFor(view, shown, metres), EASING.pitch, seconds);
  }

  /** Carries on from where another stands, unless it has already begun. */
  takeOverFrom({ mouth, heading, pitch, curve, act, time, enlarged }: Actor): void {
    if (this.time > -Infinity) return;
    Object.assign(this, { heading, pitch, curve, time, enlarged });
    Object.assign(this.act, act);
    this.mouth.copy(mouth);
  }

  /** The rules keep all fish in one narrow lane, where large ones would pass through each other and the lure. It sets `place`. */
  private standBack({ world, right }: LakeView, shown: ShownFish, metres: number, seconds: number): void {
    const descent = world.encounter ? null : descentOf(world);
    const lengths =
      BACK.least +
      BACK.spread * fract(shown.fish.id * GOLDEN_RATIO) +
      (descent?.attention ? BACK.forOther : 0);
    const fight = world.encounter ? null : fightOf(world);
    const flees = fight !== null && fight.fish !== shown.fish;
    this.fled = approach(this.fled, Number(flees), seconds / FLIGHT.seconds);
    const wanted = flees ? FLIGHT.metres : descent && !shown.stage ? lengths * metres : 0;
    const { x, z } = pointFrom(shown, right - Math.PI / 2, wanted, place);
    const hasRoom = bedDepthAt(world.water, x, z) > shown.depth;
    this.back = damp(
      this.back,
      hasRoom ? wanted : 0,
      shown.stage || (fight && !flees) ? BACK.comes : BACK.goes,
      seconds,
    );
    pointFrom(shown, right - Math.PI / 2, this.back, place);
    place.y = -shown.depth;
  }

  private begin(role: Role, { heading, id }: Fish): void {
    this.role = role;
    this.began = this.time;
    this.leftFrom.copy(this.mouth);
    const turn = wrapAngle(heading - this.heading);
    this.side = Math.abs(turn) > 0.05 ? Math.sign(turn) : (id % 2) * 2 - 1;
  }

  private perform(
    { world, time }: LakeView,
    role: FreeRole,
    fish: Fish,
    metres: number,
    seconds: number,
    still: boolean,
  ): void {
    // A fish that holds its place in a current is swimming at the current's speed.
    world.water.currentAt(fish.x, fish.z, current);
    const speed = Math.hypot(fish.speed, current.x, current.z, (fish.depth - fish.wasDepth) / STEP);
    const acted = FREE_ACTS[role]({
      since: time - this.began,
      pace: speed / metres,
      beat: beatOf(time, metres),
      side: this.side,
    });
    const wanted = { ...AT_EASE, ...acted };
    if (still) for (const key of SHAKEN) wanted[key] *= CALMED;
    this.takeUp(wanted, seconds);
  }

  private fight(
    view: LakeView,
    fight: Fight,
    metres: number,
    seconds: number,
    still: boolean,
    eye?: Point,
  ): void {
    const carriage = carriageOf(view.world, fight);
    if (carriage.doing !== this.role) this.begin(carriage.doing, fight.fish);
    const beat = beatOf(view.time, metres);
    this.jolt = damp(this.jolt, 0, ON_THE_LINE.jolt, seconds);
    this.enlarged = damp(this.enlarged, 1 - carriage.beaten, ON_THE_LINE.size, seconds);
    const acted = FIGHT_ACTS[carriage.doing]({
      carriage,
      since: view.time - this.began,
      isTelling: fight.beat === 'tell',
      hauled: Number(fight.reeling),
      jolt: this.jolt,
      wave: (pace, phase = 0) => (still ? CALMED : 1) * Math.sin(pace * beat + phase),
    });
    this.takeUp({ ...AT_EASE, held: 1, ...acted }, seconds);
    this.mouth.copy(place);
    const askew = eye ? clamp(wrapAngle(bearing(eye, place) + Math.PI / 2 - view.right), -1, 1) : 0;
    this.carry(carriage, view.right + BROADSIDE * askew, ON_THE_LINE.carriage / metres ** 0.3, seconds);
  }

  /** It always turns by way of facing the eye, so that its tail swings away behind it. */
  private carry({ facing, round, climb }: Carriage, right: number, rate: number, seconds: number): void {
    const atEye = right + Math.PI / 2;
    const wanted = facing * Math.PI * (Math.max(round, this.act.round) - 0.5);
    const off = damp(wrapAngle(this.heading - atEye), wanted, rate, seconds);
    this.heading = wrapAngle(atEye + off);
    this.curve = damp(this.curve, clamp(wanted - off, -1, 1), EASING.bend, seconds);
    this.pitch = damp(this.pitch, climb, rate, seconds);
  }

  private takeUp(wanted: Act, seconds: number): void {
    for (const key of Object.keys(wanted) as (keyof Act)[])
      this.act[key] = damp(this.act[key], wanted[key], EASING.act, seconds);
    this.act.arrived = wanted.arrived;
  }

  private steer({ world, right }: LakeView, { heading }: ShownFish, metres: number, seconds: number): void {
    const off = heading - right;
    const isWatched = this.role === 'swim' && descentOf(world) && !world.encounter;
    const kept = isWatched ? END_ON : 1;
    const wanted = right + Math.atan2(kept * Math.sin(off), Math.cos(off));
    const behind = wrapAngle(wanted - this.heading);
    const rate = (EASING.heading * (TURNING[this.role] ?? 1)) / Math.sqrt(metres);
    this.heading = wrapAngle(wanted - damp(behind, 0, rate, seconds));
    const turning = wrapAngle(wanted - this.heading) * rate * Math.sqrt(metres);
    this.curve = damp(this.curve, clamp(0.25 * turning, -1, 1), EASING.bend, seconds);
  }

  private pitchFor({ lure }: LakeView, shown: ShownFish, metres: number): number {
    const { fish } = shown;
    const climb = Math.atan2((fish.wasDepth - fish.depth) / STEP, Math.max(fish.speed, 0.5));
    const toLure = Math.atan2(shown.depth - lure.depth, distance(shown, lure) + 0.2 * metres);
    const swimming = clamp(climb, -STEEPEST.swimming, STEEPEST.swimming);
    const aiming = clamp(toLure + 0.5 * swimming, -STEEPEST.aiming, STEEPEST.aiming);
    return lerp(swimming * smoothstep(1, 0.6, this.act.held), aiming, this.act.aim);
  }
}

const actors = new WeakMap<Fish, Actor>();

/** The pictures above and below the surface share one actor for each fish, so they agree at the waterline. */
export function actorOf(fish: Fish): Actor {
  const actor = actors.get(fish) ?? new Actor();
  actors.set(fish, actor);
  return actor;
}
