import type { Fish } from '@/game/fish/types';
import { descentOf } from '@/game/line/state';
import { WARY_SECONDS } from '@/game/line/tempting';
import type { Stage } from '@/game/line/types';
import type { World } from '@/game/world';
import { lerp, smoothstep } from '@/maths/scalar';
import { type Doing, DOINGS } from '@/play/view/carriage';

export type FreeRole = 'swim' | Stage | 'refuse' | 'bolt';
/** What a fish is seen to be doing. fightActs.ts has those of one on the line. */
export type Role = FreeRole | Doing;

/** How it carries itself. Angles are radians, on top of where it is heading and climbing. */
export interface Act {
  effort: number;
  gape: number;
  flare: number;
  bend: number;
  yaw: number;
  pitch: number;
  roll: number;
  /** How far a hooked fish's head comes round, on top of its carriage: 0.5 is to face the eye. */
  round: number;
  /** How far ahead of its place its mouth is, in its own lengths. */
  surge: number;
  /** From 0 to 1: how much it points at the lure, and how much its mouth must keep to its place. */
  aim: number;
  held: number;
  /** The rules move a fish in one or two frames. This is the share of that move which it is seen to have made. */
  arrived: number;
}

export interface Cue {
  /** Seconds in this role. */
  since: number;
  /** Through the water, in its own lengths a second. */
  pace: number;
  /** The angle of its shaking, which is slower in a larger fish. */
  beat: number;
  /** The way that it is turning: 1 is to its right. */
  side: number;
}

export const AT_EASE: Readonly<Act> = {
  effort: 0,
  gape: 0,
  flare: 0,
  bend: 0,
  yaw: 0,
  pitch: 0,
  roll: 0,
  round: 0,
  surge: 0,
  aim: 0,
  held: 0,
  arrived: 1,
};

/** Seconds for which a fish is seen to be leaving. */
const LEAVING = 1.7;

export const isHooked = (role: Role): role is Doing => DOINGS.some((doing) => doing === role);

/** `was` is its role until now, since only the latest refusal says why. */
export function roleOf(world: World, fish: Fish, was: Role): FreeRole {
  const descent = descentOf(world);
  if (descent?.attention?.fish === fish) return descent.attention.stage;
  if (world.line.state === 'lost' && world.line.escaping === fish) return 'bolt';
  if (fish.wary <= WARY_SECONDS - LEAVING) return 'swim';
  if (descent?.refusal?.fish === fish) return descent.refusal.why === 'scared' ? 'bolt' : 'refuse';
  return was === 'refuse' ? was : 'bolt';
}

/** Rises from 0 at `from` to 1 at `peak`, and is 0 again by `to`. */
const pulse = (from: number, peak: number, to: number, at: number): number =>
  smoothstep(from, peak, at) * smoothstep(to, peak, at);

const effortAt = (pace: number): number => Math.min(0.3 + 0.85 * Math.sqrt(pace), 3);

export const FREE_ACTS: Record<FreeRole, (cue: Cue) => Partial<Act>> = {
  swim: ({ pace }) => ({ effort: effortAt(pace) }),
  notice: ({ since }) => ({ effort: 0.15, flare: 0.7, aim: 1, surge: -0.1 * pulse(0, 0.12, 0.6, since) }),
  follow: ({ pace }) => ({ effort: Math.max(effortAt(pace), 0.9), flare: 0.15, aim: 1, held: 0.6 }),
  // It draws back and coils, like a thing about to be thrown.
  close: ({ since, side }) => ({
    effort: 0.45,
    flare: 1,
    gape: 0.1,
    bend: 0.35 * side * smoothstep(0.1, 0.45, since),
    surge: -0.14 * smoothstep(0, 0.45, since),
    aim: 1,
    held: 1,
  }),
  // One peck with the lips, and it backs off on its fins.
  nip: ({ since }) => ({
    effort: 0.2,
    flare: smoothstep(0.12, 0.25, since),
    gape: 0.22 * pulse(0, 0.07, 0.16, since),
    pitch: -0.18 * pulse(0, 0.12, 0.4, since),
    surge: -0.04 - 0.42 * smoothstep(0.14, 0.4, since),
    aim: 0.6,
    held: 1,
    arrived: smoothstep(0, 0.1, since),
  }),
  // The mouth opens first. Then it lunges, shuts on the lure, and worries at it.
  bite: ({ since, beat }) => {
    const worrying = smoothstep(0.45, 0.7, since);
    return {
      effort: lerp(3, 1.7, worrying),
      gape: lerp(1, 0.3, smoothstep(0.42, 0.56, since)),
      flare: 1 - 0.4 * worrying,
      bend: 0.45 * worrying * Math.sin(0.6 * beat),
      roll: 0.3 * worrying * Math.sin(0.3 * beat),
      pitch: -0.25 * worrying,
      surge: lerp(-0.16, 0, smoothstep(0.1, 0.3, since)),
      held: 1,
      arrived: smoothstep(0.1, 0.3, since),
    };
  },
  // It shuts its fins, shows its flank, and is in no hurry.
  refuse: ({ since, side }) => ({
    effort: lerp(0.8, 1.7, smoothstep(0.2, 0.6, since)),
    roll: -0.4 * side * pulse(0, 0.35, 1, since),
    pitch: -0.25 * pulse(0, 0.5, 1.4, since),
    arrived: smoothstep(0, LEAVING, since),
  }),
  // A C-start: it curls on the spot, and the stroke back throws it clear.
  bolt: ({ since, side, pace }) => ({
    effort: lerp(3, effortAt(pace), smoothstep(0.7, 1.3, since)),
    flare: pulse(0, 0.05, 0.25, since),
    bend: side * (1.5 * pulse(-0.04, 0.08, 0.24, since) - 1.1 * pulse(0.16, 0.27, 0.42, since)),
    roll: -1.1 * side * pulse(0, 0.1, 0.4, since),
    arrived: smoothstep(0.1, 0.55, since),
  }),
};
