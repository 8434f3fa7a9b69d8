import type { Action } from '../cue';
import { type Keys, keysOf, type PoseSpec } from './pose';

export interface Clip {
  /** Whether its keys are seconds since it began, or the cue's progress. */
  clock: 'seconds' | 'progress';
  /** How fast she follows it, a second. */
  rate: number;
  keys: Keys;
}

const clip = (clock: Clip['clock'], rate: number, ...keys: [at: number, spec: PoseSpec][]): Clip => ({
  clock,
  rate,
  keys: keysOf(...keys),
});
const held = (rate: number, spec: PoseSpec): Clip => clip('seconds', rate, [0, spec]);

const HERO: PoseSpec = {
  hips: [0.04, 0, 0],
  pelvis: [0.05, -0.22, 0.11],
  chest: [-0.11, -0.36, -0.07],
  head: [0.08, -0.1, 0.03],
  leftFoot: [0.05, 0, -0.03],
  rightFoot: [-0.14, 0, 0.12],
  leftToeOut: 0.1,
  rightToeOut: 0.55,
  grip: [-0.36, 1.16, 0.16],
  rod: [0.86, -1.2, 0],
  onHilt: 1,
  watching: 0.15,
  arc: 0.53,
  wind: 1.75,
};

/** Left foot forward, as a swordswoman stands. */
const ON_GUARD: PoseSpec = {
  hips: [-0.01, -0.02, -0.02],
  pelvis: [0.05, -0.3, -0.04],
  chest: [0.02, -0.16, 0.02],
  head: [0.08, 0, 0],
  leftFoot: [0.13, 0, 0.2],
  rightFoot: [-0.16, 0, -0.15],
  leftToeOut: 0,
  rightToeOut: 0.7,
  watching: 1,
  aiming: 1,
};
const WAITING: PoseSpec = { ...ON_GUARD, grip: [-0.17, 1.13, 0.32], rod: [0.45, -0.05, 0], onCrank: 1 };
const CRANKING: PoseSpec = {
  ...ON_GUARD,
  hips: [-0.01, -0.05, -0.02],
  chest: [0.06, -0.18, 0.02],
  grip: [-0.15, 1.23, 0.33],
  rod: [1.08, -0.5, 0],
  onCrank: 1,
  winding: 1,
  leaning: 0.7,
  strain: 0.15,
};
const BRACING: PoseSpec = {
  ...ON_GUARD,
  hips: [-0.03, -0.11, -0.08],
  pelvis: [-0.02, -0.45, 0.03],
  chest: [-0.14, -0.3, 0.06],
  head: [0.14, 0, 0],
  leftFoot: [0.17, 0, 0.33],
  rightFoot: [-0.22, 0, -0.26],
  grip: [-0.2, 1.26, 0.22],
  rod: [1.08, -0.6, 0],
  onButt: 1,
  leaning: 1,
  strain: 0.45,
  wind: 0.8,
};

const RAISED: PoseSpec = {
  ...ON_GUARD,
  grip: [-0.22, 1.36, 0.3],
  rod: [1.3, -0.2, 0],
  onButt: 1,
  aiming: 0.3,
};
const COILED: PoseSpec = {
  ...RAISED,
  hips: [-0.05, -0.05, -0.1],
  pelvis: [-0.02, -0.55, -0.03],
  chest: [-0.16, -0.75, 0.08],
  head: [-0.02, -0.1, 0],
  leftFoot: [0.13, 0, 0.27],
  rightFoot: [-0.18, 0, -0.2],
  grip: [-0.33, 1.6, -0.16],
  rod: [2.55, 0.12, 0],
  strain: 0.25,
};
const THROWN: PoseSpec = {
  ...COILED,
  hips: [0.03, -0.07, 0.1],
  pelvis: [0.14, -0.05, 0],
  chest: [0.26, 0.18, -0.03],
  head: [-0.02, 0, 0],
  grip: [-0.1, 1.27, 0.62],
  rod: [0.25, 0, 0],
  wind: 0.9,
};

const STRUCK: PoseSpec = {
  ...BRACING,
  hips: [-0.02, -0.05, -0.08],
  chest: [-0.24, -0.35, 0.06],
  grip: [-0.24, 1.47, 0.12],
  rod: [1.55, -0.2, 0],
  strain: 0.7,
  arc: 0.3,
};
const THROWN_BACK: PoseSpec = {
  ...ON_GUARD,
  hips: [-0.05, -0.07, -0.2],
  pelvis: [-0.14, -0.35, 0.03],
  chest: [-0.36, -0.4, 0.12],
  head: [-0.12, -0.3, 0.08],
  rightFoot: [-0.2, 0, -0.42],
  grip: [-0.42, 1.48, -0.16],
  rod: [1.95, -0.2, 0],
  freeHand: [0.4, 1.22, 0.16],
  strain: 0.8,
  watching: 0.2,
  aiming: 0.3,
};
const RECOVERED: PoseSpec = {
  ...ON_GUARD,
  head: [0.22, 0, 0],
  grip: [-0.27, 1.04, 0.28],
  rod: [0.5, -0.2, 0],
  onHilt: 1,
  strain: 0.2,
  aiming: 0.3,
};

const LIFTING: PoseSpec = {
  ...ON_GUARD,
  hips: [-0.04, 0, 0],
  pelvis: [0, -0.1, -0.07],
  chest: [-0.14, 0.05, -0.08],
  head: [-0.1, 0, 0],
  grip: [-0.36, 1.72, 0.2],
  rod: [1.15, -0.15, 0],
  onHilt: 1,
  aiming: 0.4,
  arc: 0.7,
  wind: 0.9,
};

/** Her rod is forgotten, and she turns after what she sees. */
const WATCHING: PoseSpec = {
  ...ON_GUARD,
  chest: [-0.08, -0.12, 0.02],
  head: [0, 0, 0],
  grip: [-0.31, 0.98, 0.16],
  rod: [0.5, -0.55, 0],
  onHilt: 1,
  wind: 1,
};
/** Feet together, the rod lowered, and her left hand on her heart. */
const REVERING: PoseSpec = {
  hips: [0, 0, 0],
  pelvis: [0.04, 0, 0],
  chest: [0.07, 0, 0],
  head: [0.12, 0, 0.03],
  leftFoot: [0.08, 0, 0.04],
  rightFoot: [-0.08, 0, -0.03],
  leftToeOut: 0.25,
  rightToeOut: 0.25,
  grip: [-0.3, 0.92, 0.12],
  rod: [0.25, -0.5, 0],
  freeHand: [0.02, 1.29, 0.19],
  watching: 1,
  aiming: 0.7,
};
const BOWING: PoseSpec = {
  ...REVERING,
  hips: [0, -0.04, -0.1],
  pelvis: [0.42, 0, 0],
  chest: [0.75, 0, 0],
  head: [1, 0, 0],
  grip: [-0.33, 0.84, 0.2],
  rod: [0.12, -0.5, 0],
  freeHand: [0.01, 1.11, 0.25],
  watching: 0,
  wind: 0.3,
};

const WADING: PoseSpec = {
  hips: [0, -0.01, 0],
  pelvis: [0.05, 0, 0],
  chest: [0.06, 0, 0],
  leftFoot: [0.085, 0, 0],
  rightFoot: [-0.085, 0, 0],
  leftToeOut: 0.1,
  rightToeOut: 0.1,
  grip: [-0.31, 1.09, 0.24],
  rod: [0.95, -0.25, 0],
  onHilt: 1,
  watching: 0.5,
};
/** Side on to the oar, so that it passes clear of her cape and sword. */
const SCULLING: PoseSpec = {
  hips: [-0.04, -0.04, 0],
  pelvis: [0.06, 0.3, -0.02],
  chest: [0.04, 0.35, 0],
  leftFoot: [0.15, 0, -0.16],
  rightFoot: [-0.14, 0, 0.2],
  leftToeOut: 0.8,
  rightToeOut: -0.1,
  grip: [-0.27, 1.03, 0.3],
  rod: [1.05, -0.35, 0],
  onOar: 1,
  wind: 0.1,
  watching: 0.5,
};

/** Vault.ts places her hips and feet in these three, and the grip is measured from her hips. */
const GATHERED: PoseSpec = {
  ...WADING,
  vaulting: 1,
  onHilt: 0,
  onGunwale: 1,
  watching: 0,
  strain: 0.3,
  pelvis: [0.2, 0, 0],
  chest: [0.35, -0.1, 0],
  head: [0.3, 0, 0],
  grip: [-0.42, 1.15, 0.25],
  rod: [1.1, -0.5, 0],
};
const OVER: PoseSpec = {
  ...GATHERED,
  pelvis: [0.6, 0.1, -0.12],
  chest: [0.95, -0.3, -0.2],
  grip: [-0.46, 1.15, 0.36],
};
const LANDED: PoseSpec = {
  ...GATHERED,
  pelvis: [0.4, 0, 0],
  chest: [0.5, 0, 0],
  onGunwale: 0,
  freeHand: [0.42, 0.8, 0.25],
};
const IDLE: PoseSpec = { onHilt: 1 };

export const CLIPS: Record<Action, Clip> = {
  hero: held(7, HERO),
  idle: held(7, IDLE),
  wading: held(9, WADING),
  mantling: clip('progress', 20, [0, WADING], [0.1, GATHERED], [0.42, OVER], [0.72, LANDED], [1, IDLE]),
  sculling: held(7, SCULLING),
  windUp: clip('progress', 13, [0, RAISED], [1, COILED]),
  cast: clip(
    'seconds',
    24,
    [0, { ...THROWN, grip: [-0.18, 1.56, 0.4], rod: [1, 0, 0] }],
    [0.14, THROWN],
    [0.4, THROWN],
    [1.1, WAITING],
  ),
  waiting: held(6, WAITING),
  strike: clip('seconds', 22, [0.2, STRUCK], [0.7, BRACING]),
  cranking: held(10, CRANKING),
  bracing: held(10, BRACING),
  recoil: clip('seconds', 16, [0.3, THROWN_BACK], [1.1, RECOVERED]),
  lifting: held(7, LIFTING),
  watching: held(5, WATCHING),
  revering: clip('seconds', 4, [0.7, REVERING], [1.9, BOWING], [3.4, BOWING], [5, REVERING]),
};
