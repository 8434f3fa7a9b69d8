import type { Vector3 } from 'three';
import type { Act, Bout } from '@/game/leviathan/types';
import { damp, DEGREE, lerp } from '@/maths/scalar';
import type { Track } from '@/render/actors/leviathan/bout/Track';
import { uprightnessOf } from '@/render/core/uprightness';
import { CameraPose } from './CameraPose';

/** In metres from what it keeps with, in the track's frame, and in degrees. */
interface Framing {
  height: number;
  range: number;
  pitch: number;
  fov: number;
  /** The share of the player's steering that it goes along with. */
  follows: number;
  /** The share of the angle to the Leviathan's head that it turns through. */
  turns: number;
}

const DOWN: [Framing, Framing] = [
  { height: 6.5, range: 10, pitch: -50, fov: 66, follows: 0.3, turns: 0 },
  { height: 7.5, range: 11, pitch: -49, fov: 82, follows: 0.3, turns: 0 },
];

/** For a wide screen, and for an upright one. */
const FRAMINGS: Record<Act, [wide: Framing, tall: Framing]> = {
  tow: [
    { height: 3.4, range: 8.4, pitch: -5.5, fov: 60, follows: 0.7, turns: 0.15 },
    { height: 4.4, range: 10.5, pitch: -8, fov: 76, follows: 0.85, turns: 0.4 },
  ],
  down: DOWN,
  plunge: DOWN,
  dark: [
    { height: 0, range: 14, pitch: 0, fov: 58, follows: 0, turns: 0 },
    { height: 0, range: 17, pitch: 0, fov: 76, follows: 0, turns: 0 },
  ],
  up: [
    { height: -6.5, range: 10, pitch: 42, fov: 64, follows: 0.3, turns: 0 },
    { height: -7.5, range: 11, pitch: 42, fov: 82, follows: 0.3, turns: 0 },
  ],
  waterline: [
    { height: 0, range: 10.5, pitch: 0.5, fov: 60, follows: 0, turns: 0 },
    { height: 0, range: 12, pitch: 0.5, fov: 80, follows: 0, turns: 0 },
  ],
};
const FIELDS = Object.keys(DOWN[0]) as (keyof Framing)[];
/** Each a second. */
const RATES = { framing: 2.4, steering: 5, turn: 1.5, riding: 4 };
/** Degrees: how far it nods at a blow, and how much wider the lens is for each metre a second of the tow. */
const JOLT = { degrees: 1.6, beat: 24, fades: 5 };
const RUSH = 0.5;
/** Until the line is this many scene metres down it keeps level, so that it sees the flukes go up and the surface go by. */
const DIVING = 2.5;
/** A fixed frame cannot follow the skiff across the channel, so it is this many times as far off: wide, and upright. */
const STANDS_BACK = [1.15, 1.6] as const;

/** Frames each act of the fight with the Leviathan. With reduced motion each has one fixed frame. */
export class BoutCamera {
  readonly pose = new CameraPose();
  /** Eased twice, so that it starts as gently as it stops. */
  private readonly leading = { ...DOWN[0] };
  private readonly framing = { ...DOWN[0] };
  private x = 0;
  private yaw = 0;
  private level = 0;

  /** `head` is in the track's frame, and `level` is the skiff's height. With `seconds` of Infinity it cuts. */
  update(
    track: Track,
    bout: Bout,
    head: Vector3,
    level: number,
    aspect: number,
    seconds: number,
    still: boolean,
  ): void {
    const { leading, framing, pose } = this;
    const isDiving = (bout.act === 'down' || bout.act === 'plunge') && track.depth < DIVING;
    const [wide, tall] = FRAMINGS[isDiving ? 'tow' : bout.act];
    const eased = still ? Infinity : seconds;
    for (const field of FIELDS) {
      leading[field] = damp(
        leading[field],
        lerp(wide[field], tall[field], uprightnessOf(aspect)),
        RATES.framing,
        eased,
      );
      framing[field] = damp(framing[field], leading[field], RATES.framing, eased);
    }
    const moves = Number(!still);
    this.x = damp(this.x, moves * framing.follows * track.steered, RATES.steering, eased);
    const toHead = Math.atan2(head.x - this.x, framing.range - head.z);
    this.yaw = damp(this.yaw, moves * framing.turns * toHead, RATES.turn, eased);
    this.level = damp(this.level, moves * level * Math.exp(-track.depth), RATES.riding, eased);
    const since = Math.min(bout.sinceBlow, 2);
    const jolt = moves * JOLT.degrees * Math.exp(-JOLT.fades * since) * Math.sin(JOLT.beat * since);

    const back = still && bout.act === 'tow' ? lerp(...STANDS_BACK, uprightnessOf(aspect)) : 1;
    pose.position
      .set(this.x, framing.height + this.level - track.depth, back * framing.range)
      .applyMatrix4(track.frame);
    pose.aim(track.heading + this.yaw + 0.5 * jolt * DEGREE, framing.pitch + jolt);
    pose.fov = framing.fov + moves * RUSH * track.speed;
  }
}
