import { createPose, type Keys, keysOf, type Pose, type PoseSpec } from '../pose';

export interface Clip {
  /** Whether its keys are seconds since it began, or the cue's progress or heft. */
  clock: 'seconds' | 'progress' | 'heft';
  /** How fast she follows it, a second. */
  rate: number;
  keys: Keys;
  /** All that a fish of no weight gets of a timed clip. */
  least?: Pose;
  /** Seconds for which, once begun, it gives way to no other. */
  commits?: number;
}

export const clip = (clock: Clip['clock'], rate: number, ...keys: [at: number, spec: PoseSpec][]): Clip => ({
  clock,
  rate,
  keys: keysOf(...keys),
});
export const held = (rate: number, spec: PoseSpec): Clip => clip('seconds', rate, [0, spec]);

export const scaledDownTo = (least: PoseSpec, whole: Clip): Clip => ({ ...whole, least: createPose(least) });

/** Left foot forward, as a swordswoman stands. */
export const ON_GUARD: PoseSpec = {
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
export const WAITING: PoseSpec = {
  ...ON_GUARD,
  grip: [-0.17, 1.13, 0.32],
  rod: [0.45, -0.05, 0],
  onCrank: 1,
};
