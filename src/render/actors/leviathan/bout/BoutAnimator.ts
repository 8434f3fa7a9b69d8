import { CatmullRomCurve3, Vector3 } from 'three';
import type { Fight } from '@/game/fight/types';
import { liftOf } from '@/game/leviathan/heaves';
import type { Bout } from '@/game/leviathan/types';
import { bell } from '@/maths/curves';
import { approach, damp, lerp, smoothstep, TAU } from '@/maths/scalar';
import { ceilingAt } from '../lake/headroom';
import { AMOUNTS, type PoseAmounts, USUAL_LENGTH } from '../lake/poses';
import { Spine } from '../Spine';
import { ceilingOverRocks } from './rocks';
import { BOUT_LENGTH, type Gesture, MOVING, RESTING, type Stance, STANCES, TELLING } from './stances';
import type { Track } from './Track';

const KNOTS = 9;
/** Points of the path from each knot to the next. */
const FINENESS = 5;
const POINTS = 2 + (KNOTS - 2) * FINENESS;
/** The share of a gesture that each knot takes. */
const FOLLOWING = [1, 0.95, 0.7, 0.35, 0.1, 0, 0, 0, 0];
const TAIL_RATE = 0.6;
/** Knots from one crest of its wave to the next. */
const WAVELENGTH = 4.2;
/** It changes sides at `rate` a second, and its tail after `lag`. In the tow it crosses at this depth, once it has swung this far. */
const CROSSING = { rate: 1.9, lag: 3.5, depth: -6.5, swung: 0.3 };
/** Its back, in a heave: metres to the side of the skiff, half its width, and its height. It has risen `early` of the way by the end of the boil. */
const HUMP = { aside: 2.8, halfWidth: 2.7, height: -0.3, early: 0.3 };
/** At the waterline it keeps this far behind the skiff. */
const BEHIND = -4.6;
/** Radians, and radians a second: how it rolls in a sounding. */
const ROLL = { most: 0.3, rate: 0.5 };
const LONGEST_STEP = 1 / 30;

const [wanted, aim, skiff] = [new Vector3(), new Vector3(), new Vector3()];
const UP = new Vector3(0, 1, 0);

const vectors = (count: number): Vector3[] => Array.from({ length: count }, () => new Vector3());

const knotAt = (index: number): number => (index === 0 ? 0 : 1 + (index - 1) / FINENESS);

function gestureOf({ tells, moves }: Stance, fight: Fight | null): Gesture {
  if (fight?.beat === 'tell') return { ...TELLING, ...tells[fight.move] };
  return fight?.beat === 'move' ? { ...MOVING, ...moves[fight.move] } : {};
}

/** The Leviathan's body while it is on the line, in the track's frame. */
export class BoutAnimator {
  readonly spine = new Spine();
  readonly amounts: PoseAmounts = { ...STANCES.tow };
  readonly back = UP.clone();
  /** It lies to the right (1) or the left (-1). */
  side = 1;
  /** The same, eased: for the whole of it, and for each point, which follows. */
  private crossed = 1;
  private readonly mirrors = Array<number>(POINTS).fill(1);
  /** Eased twice, so that it starts as gently as it stops. */
  private readonly leading = vectors(KNOTS);
  private readonly knots = vectors(KNOTS);
  private readonly curve = new CatmullRomCurve3(this.knots);
  private readonly path = vectors(POINTS);
  private readonly wave = new Vector3();
  private readonly hump = { x: 0, share: 0 };
  private swing = 0;
  private rolled = 0;

  /** With `seconds` of Infinity it takes the pose at once. `upright` is 1 on a phone. */
  update(
    track: Track,
    bout: Bout,
    fight: Fight | null,
    upright: number,
    seconds: number,
    still: boolean,
  ): void {
    const stance = STANCES[bout.act];
    const gesture = gestureOf(stance, fight);
    if (bout.act === 'tow' && bout.swing * this.side < -CROSSING.swung) this.side = -this.side;
    if (bout.lights) this.side = bout.lights.side;
    // It surfaces on the right, clear of the round's name.
    if (bout.act === 'up' || bout.act === 'waterline') this.side = 1;
    const steps = seconds === Infinity ? 1 : Math.ceil(seconds / LONGEST_STEP);
    for (let step = 0; step < steps; step++) {
      this.ease(stance, gesture, upright, seconds / steps);
      this.follow(track, bout, stance, seconds / steps);
    }
    if (!still && seconds < Infinity) this.rolled += this.amounts.pace * seconds;
    this.trace(track, bout, lerp(1, stance.upright[0], upright));
    this.spine.lay(this.path, BOUT_LENGTH);
  }

  private ease(stance: Stance, gesture: Gesture, upright: number, seconds: number): void {
    const { head: [x, y, z] = [0, 0, 0], snout = [0, 0, 0], rate = RESTING.rate } = gesture;
    const [narrowed, stretched] = stance.upright.map((scale) => lerp(1, scale, upright));
    stance.knots.forEach((knot, index) => {
      const taken = FOLLOWING[index];
      wanted.set(knot[0] * narrowed, knot[1] * stretched, knot[2]);
      if (stance.tall) wanted.fromArray(knot).lerp(aim.fromArray(stance.tall[index]), upright);
      wanted.addScaledVector(aim.set(x * narrowed, y, z), taken);
      if (index === 0) wanted.add(aim.set(snout[0] * narrowed, snout[1], snout[2]));
      const share = damp(0, 1, rate * lerp(1, TAIL_RATE, index / (KNOTS - 1)), seconds);
      this.knots[index].lerp(this.leading[index].lerp(wanted, share), share);
    });
    for (const name of AMOUNTS)
      this.amounts[name] = damp(this.amounts[name], gesture[name] ?? stance[name], 0.7 * rate, seconds);
  }

  private follow({ motion }: Track, { heave }: Bout, stance: Stance, seconds: number): void {
    const { mirrors, hump } = this;
    const share = damp(0, 1, 2, seconds);
    this.crossed = approach(this.crossed, this.side, CROSSING.rate * seconds);
    for (let index = 0; index < POINTS; index++)
      mirrors[index] = damp(mirrors[index], this.crossed, CROSSING.lag * (POINTS / (index + 1)), seconds);
    this.swing = damp(this.swing, stance.swing * motion.swing, 6, seconds);
    this.wave.lerp(wanted.fromArray(stance.wave), share);
    wanted.fromArray(stance.back).x *= this.side;
    this.back.lerp(
      wanted.applyAxisAngle(UP, ROLL.most * Math.sin((ROLL.rate * this.rolled) / stance.pace)),
      share,
    );
    this.back.normalize();
    const risen = heave ? lerp(HUMP.early, 1, liftOf(heave)) : 0;
    hump.share = damp(hump.share, risen, 9, seconds);
    if (heave) hump.x = damp(hump.x, heave.side * HUMP.aside, 6, seconds);
  }

  private trace(track: Track, { act }: Bout, narrowed: number): void {
    const { hump } = this;
    skiff.set(track.aside, 0, 0);
    this.path.forEach((point, index) => {
      const [knot, mirror] = [knotAt(index), this.mirrors[index]];
      this.curve.getPoint(knot / (KNOTS - 1), point);
      const wave = Math.sin((TAU * knot) / WAVELENGTH - this.rolled) * lerp(0.25, 1, smoothstep(1, 4, knot));
      point.addScaledVector(this.wave, this.amounts.coils * wave);
      // In the dark it turns through the distance, and in the tow it passes under the channel.
      if (act === 'dark') point.z += Math.sqrt(Math.max(1 - mirror ** 2, 0)) * Math.min(point.x, 0) * 0.6;
      if (act === 'tow') point.y = lerp(point.y, CROSSING.depth, smoothstep(0.98, 0.6, Math.abs(mirror)));
      point.x = point.x * mirror + this.swing * narrowed;
      point.y -= track.depth;
      point.z -= track.ahead;
      if (act === 'waterline') {
        const share = hump.share * bell((point.x - hump.x) / HUMP.halfWidth) * smoothstep(2.6, 3.6, knot);
        point.y = lerp(point.y, Math.max(point.y, HUMP.height), share);
        point.z = Math.min(point.z, BEHIND);
        return;
      }
      point.y = Math.min(point.y, ceilingAt(skiff, point, BOUT_LENGTH / USUAL_LENGTH, 0));
      if (Math.abs(mirror) < 0.98) point.y = Math.min(point.y, ceilingOverRocks(track, point));
    });
  }
}
