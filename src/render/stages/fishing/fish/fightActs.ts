import { lerp, smoothstep } from '@/maths/scalar';
import { type Carriage, type Doing, TURNED_SECONDS } from '@/play/view/carriage';
import type { Act } from './acts';

export interface FightCue {
  carriage: Carriage;
  /** Seconds since it began this, which for a move is from the start of its tell. */
  since: number;
  isTelling: boolean;
  /** From 0 to 1: how hard it is being hauled, and what is left of an untold shake of its head. */
  hauled: number;
  jolt: number;
  /** Between -1 and 1, at a multiple of the pace at which a fish of its size shakes. */
  wave: (pace: number, phase?: number) => number;
}

/** Radians. A beaten fish shows the eye its belly. */
const ON_ITS_SIDE = 1.15;

// A bend is to one side, so from the side it shows only in a fish that is rolled as well.
export const FIGHT_ACTS: Record<Doing, (cue: FightCue) => Partial<Act>> = {
  // The line draws its head round, and it kicks away again, so that it is never slid along like a log.
  pull({ carriage: { spent, beaten, facing }, hauled, jolt, wave }) {
    const kick = smoothstep(-0.2, 0.7, wave(0.2));
    const gasp = spent * (0.5 + 0.5 * wave(0.42));
    const left = 1 - 0.75 * beaten;
    return {
      effort: lerp(1.3, 2.8, kick) * (1 - 0.45 * spent) * lerp(1, 0.6, beaten),
      gape: 0.12 + 0.4 * gasp + 0.5 * jolt,
      flare: Math.min(0.55 - 0.35 * kick + 0.6 * gasp + jolt, 1),
      round: left * (0.04 + 0.17 * hauled) * (1 - kick),
      bend: left * (0.45 * facing * hauled * (1 - kick) + 0.45 * kick * wave(0.55)) + 0.7 * jolt * wave(1.5),
      pitch: left * (0.16 * hauled * (1 - kick) - 0.08 * kick) + 0.12 * jolt * wave(1.5, 1),
      roll: facing * lerp(0.4 * spent * spent, ON_ITS_SIDE, beaten) + 0.14 * wave(0.13),
    };
  },
  // It curls like a spring with its back to the eye, and lashes out level with its fins shut.
  run({ carriage: { facing, round }, since, isTelling, wave }) {
    const coil = smoothstep(0.42, 0.26, since);
    const lashing = (1 - coil) * (isTelling ? 1 : 0.35);
    return {
      effort: 3,
      gape: 2 * round,
      flare: 2.3 * round,
      bend: facing * (1.3 * coil + 2 * round) + 0.85 * lashing * wave(0.95),
      roll: facing * (1.2 * round - 0.85 * coil - 0.4 * lashing),
    };
  },
  dive: ({ carriage: { facing, round }, isTelling, wave }) => ({
    effort: isTelling ? 2.2 : 3,
    gape: 0.1 + 1.8 * round,
    flare: isTelling ? 1 : 0.5 + round,
    bend: 2 * facing * round + 0.35 * wave(0.5),
    roll: 1.2 * facing * round + 0.3 * wave(0.25),
  }),
  // Half turned to the eye, so that the open mouth and the gills are seen.
  charge: ({ isTelling, wave }) => ({
    effort: isTelling ? 1.6 : 2.8,
    gape: 0.9 + 0.1 * wave(0.6),
    flare: 1,
    round: 0.2,
  }),
  leap({ carriage: { facing }, isTelling, wave }) {
    if (isTelling) return { effort: 3, bend: 0.25 * wave(1.1) };
    return {
      effort: 3,
      gape: 1,
      flare: 1,
      bend: 0.9 * wave(1.2),
      yaw: 0.15 * wave(1.2, 1.5),
      roll: 0.35 * wave(0.6) - 0.3 * facing,
    };
  },
  shake: ({ wave }) => ({
    effort: 1.2,
    gape: 0.75 + 0.25 * wave(1.6),
    flare: 1,
    bend: 1.2 * wave(1.3),
    yaw: 0.35 * wave(1.3, 1.5),
    pitch: 0.42 * wave(0.9),
    roll: 0.85 * wave(0.65, 1),
  }),
  // Thrown over, with a flash of its belly.
  turned({ carriage: { facing }, since, wave }) {
    const reeling = smoothstep(TURNED_SECONDS, 0.2, since);
    return {
      effort: lerp(2, 0.8, reeling),
      gape: 0.7 * reeling,
      flare: 1,
      bend: 0.5 * wave(0.6),
      roll: 1.1 * facing * reeling,
    };
  },
};
