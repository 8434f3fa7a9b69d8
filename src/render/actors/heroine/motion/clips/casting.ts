// The cast is a sword cut: a low guard, a step with the blade overhead, the cut, and a lunge that follows it down.
import type { PoseSpec } from '../pose';
import { type Clip, clip, ON_GUARD, WAITING } from './clip';

const COILED: PoseSpec = {
  ...ON_GUARD,
  hips: [-0.03, -0.2, -0.17],
  pelvis: [0.22, -0.55, 0.05],
  chest: [0.2, -1, 0.14],
  head: [0.08, -0.25, 0],
  leftFoot: [0.1, 0, 0.36],
  rightFoot: [-0.16, 0, -0.34],
  rightToeOut: 0.95,
  grip: [-0.42, 1.27, -0.08],
  rod: [1.8, 0.1, 0],
  // Seen from behind her, an upright swing would be only a line.
  slant: 0.35,
  onButt: 1,
  aiming: 0.3,
  lunging: 1,
  lids: 0.3,
  strain: 0.2,
};
/** For a long cast she draws the rod right back, and sights along two fingers. */
const SIGHTING: PoseSpec = {
  ...COILED,
  hips: [-0.04, -0.13, -0.2],
  pelvis: [0, -0.6, 0],
  chest: [-0.1, -1.05, 0.14],
  head: [0, -0.25, 0],
  grip: [-0.44, 1.52, -0.28],
  rod: [2.3, 0.12, 0],
  onButt: 0,
  freeHand: [0.12, 1.36, 0.38],
  freeThumb: [-0.5, 0.85, 0],
  sign: 1,
  arc: -0.25,
  wind: 0.9,
};
const STEPPING: PoseSpec = {
  ...COILED,
  hips: [-0.03, -0.02, -0.08],
  pelvis: [-0.08, -0.5, 0],
  chest: [-0.2, -0.68, 0.12],
  head: [-0.02, -0.2, 0],
  leftFoot: [0.1, 0.4, 0.44],
  rightFoot: [-0.14, 0, -0.3],
  grip: [-0.33, 1.72, 0.06],
  rod: [2.7, 0.12, 0],
  slant: 0.62,
  lids: 0,
  strain: 0.5,
  wind: 1,
};
/** After a bare tap she has not coiled, so her hands go up wide of her shoulder and her knee starts softly. */
const GATHERING: PoseSpec = {
  ...STEPPING,
  hips: [-0.03, -0.12, -0.04],
  leftFoot: [0.1, 0, 0.36],
  grip: [-0.5, 1.5, 0.4],
  haste: 0.62,
};
const CUTTING: PoseSpec = {
  ...STEPPING,
  hips: [0, -0.2, 0.1],
  pelvis: [0.22, -0.3, 0],
  chest: [0.3, -0.15, 0],
  head: [-0.02, 0, 0],
  leftFoot: [0.12, 0, 0.52],
  rightFoot: [-0.13, 0, -0.44],
  rightToeOut: 0.5,
  rightHeel: 0.6,
  grip: [-0.1, 1.3, 0.7],
  rod: [0.55, 0, 0],
  strain: 0.9,
  cut: 1,
  wind: 1.9,
};
const CUT: PoseSpec = {
  ...CUTTING,
  hips: [0, -0.36, 0.15],
  pelvis: [0.48, -0.15, 0],
  chest: [0.7, 0.05, 0],
  head: [0.1, 0, 0],
  rightFoot: [-0.13, 0, -0.52],
  grip: [-0.14, 0.8, 0.84],
  rod: [0.1, -0.15, 0],
  slant: 0.2,
  freeHand: [0.42, 0.5, 0.4],
  haste: 0.8,
  strain: 0.4,
  cut: 0.3,
};
const FOLLOWING: PoseSpec = {
  ...CUT,
  grip: [-0.28, 0.7, 0.82],
  rod: [0.04, -0.3, 0],
  onButt: 0,
  freeHand: [0.46, 0.8, -0.04],
  freeThumb: [0.2, -0.3, 0.9],
  sign: 1,
  lids: 0.2,
  strain: 0.15,
  cut: 0,
  haste: 0.5,
  wind: 1.5,
};
const POISED: PoseSpec = {
  ...FOLLOWING,
  hips: [0, -0.32, 0.14],
  grip: [-0.28, 0.76, 0.8],
  rod: [0.14, -0.3, 0],
  freeHand: [0.5, 1.02, -0.02],
  freeThumb: [0.5, -0.6, 0.3],
};

export const WIND_UP = clip('progress', 16, [0, COILED], [0.05, COILED], [0.55, SIGHTING]);

export const CAST: Clip = {
  ...clip(
    'seconds',
    25,
    [0, GATHERING],
    [0.1, STEPPING],
    [0.14, STEPPING],
    [0.28, CUTTING],
    [0.38, CUT],
    [0.64, FOLLOWING],
    [0.88, POISED],
    [1.45, WAITING],
  ),
  commits: 0.55,
};
