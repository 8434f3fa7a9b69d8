// Each pose of a fight comes in three weights: for a minnow, a good fish and a giant.
import type { PoseSpec } from '../pose';
import { clip, ON_GUARD, scaledDownTo } from './clip';

const REELING: PoseSpec = { onButt: 0, onCrank: 1, winding: 1 };

/** Upright, and all in the wrists. */
const LIGHT: PoseSpec = {
  ...ON_GUARD,
  grip: [-0.17, 1.24, 0.33],
  rod: [0.85, -0.35, 0],
  onButt: 1,
  leaning: 1,
  smile: 0.4,
};
const FIRM: PoseSpec = {
  ...ON_GUARD,
  hips: [-0.03, -0.11, -0.08],
  pelvis: [-0.02, -0.45, 0.03],
  chest: [-0.1, -0.3, 0.06],
  head: [0.14, 0, 0],
  leftFoot: [0.17, 0, 0.33],
  rightFoot: [-0.22, 0, -0.26],
  grip: [-0.2, 1.24, 0.26],
  rod: [1.05, -0.55, 0],
  onButt: 1,
  leaning: 1,
  lunging: 1,
  sword: 0.15,
  strain: 0.25,
  wind: 0.9,
};
/** She sits back on her rear leg, in one line from her front heel to her head. */
const HEAVY: PoseSpec = {
  ...FIRM,
  hips: [-0.03, -0.21, -0.14],
  pelvis: [-0.26, -0.35, 0.03],
  chest: [-0.34, -0.2, 0.04],
  head: [-0.08, 0, 0],
  leftFoot: [0.17, 0, 0.46],
  rightFoot: [-0.2, 0, -0.36],
  grip: [-0.12, 1.22, 0.33],
  rod: [0.95, -0.35, 0],
  sword: 0.45,
  strain: 0.6,
  wind: 1.7,
};

export const BRACE = clip('heft', 10, [0, LIGHT], [0.55, FIRM], [1, HEAVY]);

export const CRANK = clip(
  'heft',
  10,
  [0, { ...LIGHT, ...REELING, grip: [-0.16, 1.17, 0.33], rod: [0.65, -0.3, 0], smile: 0.2 }],
  [0.55, { ...FIRM, ...REELING, chest: [0.02, -0.2, 0.03], grip: [-0.15, 1.2, 0.32], strain: 0.15 }],
  [1, { ...HEAVY, ...REELING, chest: [-0.24, -0.18, 0.04], grip: [-0.11, 1.17, 0.34], strain: 0.5 }],
);

const STRUCK: PoseSpec = {
  ...FIRM,
  hips: [-0.02, -0.06, -0.13],
  pelvis: [-0.16, -0.5, 0.03],
  chest: [-0.36, -0.45, 0.08],
  grip: [-0.27, 1.52, 0.04],
  rod: [1.65, -0.2, 0],
  strain: 0.75,
  arc: 0.5,
  wind: 1.4,
};

export const STRIKE = scaledDownTo(
  { ...LIGHT, chest: [-0.12, -0.25, 0.03], grip: [-0.22, 1.42, 0.24], rod: [1.35, -0.2, 0], arc: 0.3 },
  clip('seconds', 22, [0.22, STRUCK], [0.7, FIRM]),
);

/** The load is gone, and her weight is still going back. */
const FLUNG: PoseSpec = {
  ...ON_GUARD,
  hips: [-0.05, -0.05, -0.24],
  pelvis: [-0.24, -0.35, 0.03],
  chest: [-0.5, -0.35, 0.12],
  head: [-0.3, -0.2, 0.08],
  leftFoot: [0.13, 0.2, 0.26],
  rightFoot: [-0.2, 0, -0.3],
  grip: [-0.45, 1.5, -0.26],
  rod: [1.95, -0.2, 0],
  freeHand: [0.4, 1.2, 0.14],
  spread: 1,
  shock: 1,
  lunging: 1,
  watching: 0.2,
  aiming: 0.3,
};
/** Her front foot has come back under her, and she catches herself low. */
const CAUGHT: PoseSpec = {
  ...FLUNG,
  hips: [-0.02, -0.24, -0.32],
  pelvis: [0.3, -0.2, -0.04],
  chest: [0.45, -0.15, -0.08],
  head: [0.2, 0, 0],
  leftFoot: [0.2, 0, -0.08],
  rightFoot: [-0.2, 0, -0.46],
  grip: [-0.42, 0.95, 0.1],
  rod: [0.9, -0.3, 0],
  freeHand: [0.46, 0.92, 0.08],
  shock: 0.3,
  strain: 0.5,
};
const RECOVERED: PoseSpec = {
  ...ON_GUARD,
  head: [0.26, 0, 0],
  grip: [-0.27, 1.04, 0.28],
  rod: [0.5, -0.2, 0],
  onHilt: 1,
  lids: 0.5,
  strain: 0.2,
  aiming: 0.3,
};

export const STAGGER = scaledDownTo(
  { ...RECOVERED, chest: [-0.12, -0.2, 0.04], head: [0, 0, 0], rod: [1, -0.2, 0], lids: 0, shock: 0.6 },
  clip('seconds', 16, [0.26, FLUNG], [0.58, CAUGHT], [0.85, CAUGHT], [1.45, RECOVERED]),
);
