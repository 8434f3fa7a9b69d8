import { MOMENTS } from '@/render/environment/altar/route';
import { keysOf, type PoseSpec } from './pose';

const UPRIGHT: PoseSpec = {
  hips: [0, -0.03, 0],
  pelvis: [0.1, 0, 0],
  chest: [0.15, 0, 0],
  watching: 0,
  wind: 0.3,
};
const STOOPED: PoseSpec = {
  ...UPRIGHT,
  hips: [-0.07, -0.22, 0.25],
  pelvis: [0.55, 0.1, 0],
  chest: [0.85, 0.3, -0.1],
  head: [0.55, -0.1, 0],
  freeHand: [0.36, 0.72, 0.42],
};
const ON_FACE: PoseSpec = {
  ...UPRIGHT,
  hips: [0, 0, 0],
  pelvis: [0.14, 0, 0],
  chest: [0.2, 0, 0],
  head: [-0.4, 0, 0],
  hanging: 1,
  strain: 0.4,
};
const AT_LIP: PoseSpec = { ...ON_FACE, chest: [0.12, 0, 0], head: [-0.55, 0, 0], strain: 0.15 };
const HAULING: PoseSpec = {
  ...ON_FACE,
  pelvis: [0.2, 0, 0],
  chest: [0.42, 0, 0],
  head: [0, 0, 0],
  strain: 0.9,
};
const PRESSING: PoseSpec = {
  ...HAULING,
  pelvis: [0.6, -0.15, -0.25],
  chest: [1.1, 0, -0.1],
  head: [0.45, 0, 0],
};
const RISING: PoseSpec = {
  ...HAULING,
  pelvis: [0.5, -0.1, 0],
  chest: [0.65, 0, 0],
  head: [0.1, 0, 0],
  strain: 0.4,
};

/** Her trunk at each moment of the route. Her limbs follow its stops. */
export const CLIMBING = keysOf(
  [MOMENTS.rodStowed, STOOPED],
  [MOMENTS.turned, { ...UPRIGHT, head: [-0.3, 0, 0] }],
  [1.4, { ...ON_FACE, chest: [0.35, 0, 0] }],
  [2, ON_FACE],
  [5, ON_FACE],
  [MOMENTS.atLip, AT_LIP],
  [MOMENTS.heaves, AT_LIP],
  [6.4, HAULING],
  [6.9, PRESSING],
  [7.1, PRESSING],
  [7.55, RISING],
  [8, UPRIGHT],
);
