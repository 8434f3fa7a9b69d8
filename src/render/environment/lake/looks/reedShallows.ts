import { peak, rim, stack, wall } from './landforms';
import type { WaterLook } from './types';

/** The caldera opens toward the moon. Behind the angler, a snowy peak stands over pine slopes. */
export const REED_SHALLOWS: WaterLook = {
  moon: { elevation: 0.215, radius: 0.038, light: [1, 0.95, 0.8], path: 1 },
  sky: {
    zenith: [0.002, 0.007, 0.02],
    horizon: [0.008, 0.034, 0.066],
    halo: [0.016, 0.1, 0.145],
    afterglow: [0.004, 0.022, 0.04],
    cloud: -0.015,
    cloudAtMoon: -0.2,
    stars: 0.45,
    galaxy: 0.3,
  },
  air: {
    skylight: [0.07, 0.2, 0.3],
    mist: [0.014, 0.052, 0.082],
    mistGlow: [0.035, 0.125, 0.15],
    density: 0.0022,
    banks: 1,
  },
  surface: {
    deep: [0.001, 0.014, 0.023],
    extinction: [0.75, 0.3, 0.27],
    crest: [0.023, 0.26, 0.26],
    sheen: [0.036, 0.135, 0.185],
    chop: 1,
    foam: [0.3, 0.55, 0.56],
  },
  bed: {
    light: [0.065, 0.17, 0.22],
    caustics: [0.09, 0.19, 0.19],
    sand: [0.27, 0.26, 0.21],
    stones: [
      [0.3, 0.34, 0.38],
      [0.8, 0.72, 0.56],
    ],
    tile: 3.7,
    sandiness: -1.1,
    lostAt: 4.5,
  },
  moss: 0.5,
  altarRock: null,
  shore: {
    rock: [0.06, 0.15, 0.18],
    grain: 1,
    ridges: [
      { haze: 0.8, masses: [rim(4), wall(4, 356, 6, 9)] },
      {
        haze: 0.5,
        snowline: 7,
        masses: [wall(5.5, 80, 9), wall(-80, -5, 9), peak(172, 76, 15), peak(208, 50, 10), peak(112, 50, 11)],
      },
      {
        haze: 0.3,
        pines: 0.14,
        masses: [
          wall(11, 100, 12.5),
          wall(-125, -12, 12.5),
          stack(-7.7, 2.6, 4.3),
          stack(-6.2, 1.3, 2.1),
          stack(6, 1.8, 2.6),
        ],
        falls: [{ bearing: 18, width: 0.45, top: 7.6 }],
      },
      {
        haze: 0.13,
        pines: 0.3,
        masses: [
          wall(22, 78, 17),
          wall(-72, -21, 17),
          stack(-15.5, 3.8, 4.9),
          wall(92, 158, 6, 30),
          wall(195, 262, 7, 30),
        ],
        falls: [
          { bearing: -26, width: 0.55, top: 9 },
          { bearing: 232, width: 0.7, top: 6 },
        ],
      },
      { haze: 0.06, pines: 1.1, masses: [wall(30, 222, 1.7), wall(240, 330, 1.7)] },
    ],
  },
};
