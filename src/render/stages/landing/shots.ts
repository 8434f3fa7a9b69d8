import type { Stop } from '@/play/stores/landingScroll';

type Point = readonly [x: number, y: number, z: number];

/** A place for the camera. Yaw is to the left of the moon and pitch is upward; all three angles are in degrees. */
export interface Shot {
  eye: Point;
  yaw: number;
  pitch: number;
  /** Across the height of the picture, which may be only a part of the screen. */
  fov: number;
}

/** The angler stands at the origin, and the moon hangs toward -z. */
export const HERO_EYE: Point = [0.34, 0.56, 2.72];

/** The first screen of a phone: a square crop, closer, with the moon at the angler's shoulder. */
export const TALL_HERO: Shot = { eye: HERO_EYE, yaw: 9.6, pitch: 4.6, fov: 30 };

export const SHOTS: Record<Stop, Shot> = {
  hero: { eye: HERO_EYE, yaw: 15.6, pitch: 2, fov: 33 },
  wave: { eye: [-1.25, 0.8, -0.4], yaw: 11, pitch: 7, fov: 36 },
  deep: { eye: [-1.7, 0.35, -1.1], yaw: 16, pitch: 2, fov: 40 },
  hidden: { eye: [-0.5, 1.5, 6], yaw: -2, pitch: -6, fov: 44 },
  shore: { eye: [-0.6, 0.8, 3.2], yaw: -6, pitch: 1, fov: 42 },
};

/** Where the middle of a later picture falls, as shares of the screen. The words take the rest. */
export const SUBJECT_ACROSS: Record<Exclude<Stop, 'hero'>, number> = {
  wave: 0.72,
  deep: 0.28,
  hidden: 0.7,
  shore: 0.7,
};
export const SUBJECT_DOWN_WHEN_TALL = 0.27;
