import { rim, stack, wall } from './landforms';
import type { WaterLook } from './types';

/** Iron-grey walls close in on every side. The tide runs between two slots in them, with the moon in one. */
export const BRACKISH_NARROWS: WaterLook = {
  moon: { elevation: 0.17, radius: 0.028, light: [0.88, 0.94, 1], path: 1.1 },
  sky: {
    zenith: [0.006, 0.01, 0.02],
    horizon: [0.028, 0.042, 0.066],
    halo: [0.07, 0.105, 0.15],
    afterglow: [0.035, 0.055, 0.08],
    cloud: 0.04,
    cloudAtMoon: -0.24,
    stars: 0.25,
    galaxy: 0,
  },
  air: {
    skylight: [0.14, 0.19, 0.26],
    mist: [0.018, 0.038, 0.06],
    mistGlow: [0.075, 0.11, 0.15],
    density: 0.002,
    banks: 0.8,
  },
  surface: {
    deep: [0.0015, 0.01, 0.016],
    extinction: [0.7, 0.42, 0.45],
    crest: [0.05, 0.24, 0.25],
    sheen: [0.06, 0.12, 0.17],
    chop: 1.25,
    foam: [0.58, 0.68, 0.76],
  },
  bed: {
    light: [0.12, 0.18, 0.21],
    caustics: [0.07, 0.11, 0.12],
    sand: [0.26, 0.26, 0.24],
    stones: [
      [0.2, 0.23, 0.27],
      [0.68, 0.68, 0.64],
    ],
    tile: 5,
    sandiness: -0.6,
    lostAt: 2.6,
  },
  moss: 0.3,
  altarRock: { colour: [0.25, 0.25, 0.24], living: 0 },
  shore: {
    rock: [0.14, 0.22, 0.28],
    grain: 2.2,
    ridges: [
      { haze: 0.82, masses: [rim(0.8), wall(1.5, 177, 10, 8), wall(183, 358, 9, 8)] },
      { haze: 0.55, masses: [wall(4, 174, 17, 7), wall(187, 355.5, 18, 7), stack(181.5, 2.4, 4.5)] },
      {
        haze: 0.3,
        masses: [
          wall(8.5, 60, 25, 9),
          wall(-60, -9, 26, 9),
          wall(120, 168, 22, 9),
          wall(193, 240, 24, 9),
          wall(50, 130, 24),
          wall(230, 310, 24),
        ],
        falls: [{ bearing: 88, width: 1.2, top: 19 }],
      },
      {
        haze: 0.1,
        masses: [
          wall(19, 78, 34, 12),
          wall(100, 156, 31, 12),
          wall(206, 262, 33, 12),
          wall(276, 340, 36, 12),
          stack(-15, 4.5, 9),
          stack(163, 5, 10),
        ],
      },
    ],
  },
};
