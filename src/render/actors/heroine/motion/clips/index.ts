import type { Action } from '../../cue';
import type { PoseSpec } from '../pose';
import { CAST, WIND_UP } from './casting';
import { type Clip, clip, held, ON_GUARD, WAITING } from './clip';
import { BRACE, CRANK, STAGGER, STRIKE } from './fighting';

/** All her weight is on her left leg, her wrist lies on her hilt, and she half smiles. */
const HERO: PoseSpec = {
  hips: [0.105, -0.03, 0],
  pelvis: [0.06, -0.22, 0.22],
  chest: [-0.14, -0.44, -0.14],
  head: [0.1, -0.14, -0.16],
  leftFoot: [0.05, 0, -0.04],
  rightFoot: [-0.12, 0, 0.14],
  leftToeOut: 0.1,
  rightToeOut: 0.05,
  grip: [-0.27, 0.97, 0.16],
  rod: [0.96, -1.2, 0],
  onHilt: 1,
  sword: 0.15,
  watching: 0.15,
  arc: 0.53,
  wind: 1.75,
  smile: 0.85,
  lids: 0.22,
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
  windUp: WIND_UP,
  cast: CAST,
  waiting: held(6, WAITING),
  strike: STRIKE,
  cranking: CRANK,
  bracing: BRACE,
  recoil: STAGGER,
  lifting: held(7, LIFTING),
  watching: held(5, WATCHING),
  revering: clip('seconds', 4, [0.7, REVERING], [1.9, BOWING], [3.4, BOWING], [5, REVERING]),
};
