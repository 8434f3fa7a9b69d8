import type { Stop } from '@/play/stores/landingScroll';

export type Point = readonly [x: number, y: number, z: number];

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
  waterline: { eye: [-0.95, 0, 6.4], yaw: 0, pitch: 2, fov: 36 },
  shallows: { eye: [-3.4, -2.1, 1.2], yaw: 0, pitch: 6, fov: 44 },
  blue: { eye: [-3, -10, -16], yaw: 0, pitch: 12, fov: 42 },
  twilight: { eye: [-3, -20, -17], yaw: 0, pitch: 4, fov: 42 },
  abyss: { eye: [-3, -31.4, -19], yaw: 0, pitch: 7, fov: 44 },
  hidden: { eye: [-0.5, 1.5, 6], yaw: -2, pitch: -6, fov: 44 },
  shore: { eye: [-0.6, 0.8, 3.2], yaw: -6, pitch: 1, fov: 42 },
};

/** Where the lure's hook hangs. The camera follows it down. */
export const LURE: Record<Stop, Point> = {
  hero: [-4.5, -0.1, 0.2],
  waterline: [-2.2, -1, 0.2],
  shallows: [-2.75, -1.8, -2.2],
  blue: [-4.75, -8.1, -22.6],
  twilight: [-2.1, -19.3, -22.2],
  abyss: [-3.42, -31.25, -21.4],
  hidden: [-1.5, 0, -2.2],
  shore: [-1.5, 0, -2.2],
};

/** Where the middle of a later picture falls, as shares of the screen. The words take the rest. */
export const SUBJECT_ACROSS: Record<Exclude<Stop, 'hero'>, number> = {
  waterline: 0.72,
  shallows: 0.28,
  blue: 0.72,
  twilight: 0.28,
  abyss: 0.72,
  hidden: 0.7,
  shore: 0.7,
};
export const SUBJECT_DOWN_WHEN_TALL = 0.27;
