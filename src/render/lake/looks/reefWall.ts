import { peak, stack, wall } from './landforms';
import type { WaterLook } from './types';

/** A shelf of white sand and coral, glowing from below, that ends in ink. The last of the land lies low behind her. */
export const REEF_WALL: WaterLook = {
  moon: { elevation: 0.19, radius: 0.034, light: [1, 0.93, 0.88], path: 0.9 },
  sky: {
    zenith: [0.002, 0.006, 0.026],
    horizon: [0.012, 0.036, 0.09],
    halo: [0.036, 0.085, 0.16],
    afterglow: [0.07, 0.028, 0.05],
    cloud: -0.07,
    cloudAtMoon: -0.15,
    stars: 0.65,
    galaxy: 0.45,
  },
  air: {
    skylight: [0.1, 0.24, 0.33],
    mist: [0.018, 0.05, 0.1],
    mistGlow: [0.035, 0.085, 0.13],
    density: 0.0014,
    banks: 0.3,
  },
  surface: {
    deep: [0.001, 0.008, 0.032],
    extinction: [0.42, 0.13, 0.12],
    crest: [0.02, 0.24, 0.32],
    sheen: [0.03, 0.11, 0.2],
    chop: 0.8,
    foam: [0.5, 0.76, 0.8],
  },
  bed: {
    light: [0.2, 0.46, 0.48],
    caustics: [0.12, 0.24, 0.23],
    sand: [0.62, 0.66, 0.6],
    stones: [
      [0.2, 0.5, 0.62],
      [1.9, 0.55, 0.7],
    ],
    tile: 5.5,
    sandiness: 0.35,
    lostAt: 12,
  },
  shore: {
    rock: [0.08, 0.15, 0.23],
    grain: 0.8,
    ridges: [
      { haze: 0.7, masses: [wall(105, 255, 2.6, 40), peak(190, 56, 8.5), peak(-62, 26, 2)] },
      {
        haze: 0.42,
        masses: [
          peak(146, 40, 6),
          wall(208, 250, 3.6, 14),
          wall(72, 98, 2.2, 9),
          stack(-24, 2.4, 2.4),
          stack(-21.4, 1.3, 1.3),
          stack(31, 3, 1.7),
        ],
      },
      {
        haze: 0.2,
        masses: [
          stack(103, 4, 4.6),
          stack(107, 2, 2.4),
          stack(-88, 6, 4.4),
          stack(-83, 2.4, 2.5),
          wall(-112, -92, 1.2, 6),
          wall(160, 176, 1.2, 6),
        ],
      },
    ],
  },
};
