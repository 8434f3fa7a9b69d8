import { peak, stack, wall } from './landforms';
import type { WaterLook } from './types';

/** A shelf of white sand and coral, glowing from below, that ends in ink. The last of the land lies low behind the angler. */
export const REEF_WALL: WaterLook = {
  moon: { elevation: 0.19, radius: 0.034, light: [1, 0.93, 0.88], path: 0.9 },
  sky: {
    zenith: [0.001, 0.004, 0.02],
    horizon: [0.005, 0.024, 0.066],
    halo: [0.014, 0.075, 0.14],
    afterglow: [0.04, 0.024, 0.03],
    cloud: -0.05,
    cloudAtMoon: -0.15,
    stars: 0.65,
    galaxy: 0.2,
  },
  air: {
    skylight: [0.1, 0.24, 0.33],
    mist: [0.01, 0.04, 0.078],
    mistGlow: [0.015, 0.075, 0.1],
    density: 0.0014,
    banks: 0.3,
  },
  surface: {
    deep: [0.0005, 0.006, 0.024],
    extinction: [0.4, 0.11, 0.09],
    crest: [0.02, 0.24, 0.32],
    sheen: [0.03, 0.11, 0.2],
    chop: 0.8,
    foam: [0.5, 0.76, 0.8],
  },
  bed: {
    light: [0.16, 0.35, 0.43],
    caustics: [0.12, 0.24, 0.23],
    sand: [0.62, 0.66, 0.6],
    stones: [
      [0.1, 0.62, 0.8],
      [3.4, 0.6, 0.85],
    ],
    tile: 4.4,
    sandiness: 0.2,
    lostAt: 15,
  },
  motes: {
    colours: [
      [0.25, 0.75, 0.7],
      [0.8, 0.4, 0.5],
    ],
    spread: 60,
    depths: [0.4, 1.2],
    size: 0.06,
  },
  moss: 0,
  altarRock: { colour: [0.36, 0.32, 0.28], living: 0.25 },
  shore: {
    rock: [0.08, 0.15, 0.23],
    grain: 0.8,
    ridges: [
      { haze: 0.58, masses: [wall(105, 255, 2.6, 40), peak(190, 56, 8.5), peak(-62, 26, 2)] },
      {
        haze: 0.3,
        masses: [
          peak(146, 40, 6),
          wall(208, 250, 3.6, 14),
          wall(72, 98, 2.2, 9),
          wall(-52, -27, 2.4, 10),
          stack(-24, 2.4, 3.2),
          stack(-21.4, 1.3, 1.3),
          stack(27, 1.8, 2.4),
          peak(42, 26, 4),
        ],
      },
      {
        haze: 0.14,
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
