import { lerp, smoothstep } from '@/maths/scalar';
import { LEVIATHAN } from './leviathan';
import type { Fish, World } from './world';

/** How a fish handles on the line. */
export interface Handling {
  /** Radians a second. */
  turn: number;
  /** The share of a small fish's swerve that it makes as it pulls away. */
  swerve: number;
  /** Metres that it keeps from her, and from rock. */
  standOff: number;
  berth: number;
}

const SMALL = { lengthCm: 50, turn: 5, swerve: 1, standOff: 3.2 };
/** A giant comes round slowly, bores away, and needs room for its tail to clear the skiff. */
const GIANT = { lengthCm: 350, turn: 2, swerve: 0.6, standOff: 6 };
const WADING_STAND_OFF = 2.4;

const handling: Handling = { turn: 0, swerve: 0, standOff: 0, berth: 0.15 };

/** Read the result at once: the next call overwrites it. */
export function handlingOf({ angler, midnight }: World, fish: Fish): Handling {
  if (fish === midnight?.leviathan) return LEVIATHAN;
  const bulk = smoothstep(SMALL.lengthCm, GIANT.lengthCm, fish.lengthCm);
  handling.turn = lerp(SMALL.turn, GIANT.turn, bulk);
  handling.swerve = lerp(SMALL.swerve, GIANT.swerve, bulk);
  handling.standOff =
    angler.stance === 'aboard' ? lerp(SMALL.standOff, GIANT.standOff, bulk) : WADING_STAND_OFF;
  return handling;
}
