import { peak, rim, stack, wall } from './landforms';
import type { WaterLook } from './types';

/** A river comes over the rim in a great fall beside the moon. The water is jade with rock flour, and a moonbow stands downstream. */
export const RIVER_MOUTH: WaterLook = {
  moon: { elevation: 0.195, radius: 0.03, light: [0.92, 1, 0.92], path: 0.8 },
  sky: {
    zenith: [0.002, 0.007, 0.018],
    horizon: [0.008, 0.034, 0.052],
    halo: [0.024, 0.11, 0.125],
    afterglow: [0.006, 0.028, 0.03],
    cloud: -0.04,
    cloudAtMoon: -0.2,
    stars: 0.4,
    galaxy: 0.2,
    moonbow: 0.8,
  },
  air: {
    skylight: [0.09, 0.23, 0.24],
    mist: [0.016, 0.056, 0.064],
    mistGlow: [0.045, 0.125, 0.11],
    density: 0.0022,
    banks: 1.1,
  },
  surface: {
    deep: [0.001, 0.015, 0.015],
    extinction: [0.7, 0.3, 0.38],
    crest: [0.04, 0.28, 0.19],
    sheen: [0.04, 0.14, 0.145],
    chop: 1.2,
    foam: [0.45, 0.68, 0.62],
  },
  bed: {
    light: [0.09, 0.22, 0.2],
    caustics: [0.08, 0.17, 0.14],
    sand: [0.3, 0.3, 0.24],
    stones: [
      [0.28, 0.33, 0.33],
      [0.85, 0.8, 0.66],
    ],
    tile: 6.5,
    sandiness: -1.2,
    lostAt: 4,
  },
  moss: 0.55,
  altarRock: null,
  shore: {
    rock: [0.06, 0.155, 0.155],
    grain: 1.3,
    ridges: [
      { haze: 0.75, masses: [rim(2.2)] },
      {
        haze: 0.5,
        snowline: 8,
        masses: [
          peak(-24, 50, 15),
          peak(30, 56, 14),
          peak(98, 60, 13),
          peak(-104, 60, 14),
          wall(120, 168, 4),
          wall(194, 240, 4),
        ],
      },
      {
        haze: 0.2,
        pines: 0.55,
        masses: [wall(-75, 75, 8.6, 14)],
        falls: [
          { bearing: -11.5, width: 13, top: 7.2 },
          { bearing: 0.5, width: 4.5, top: 6.8 },
          { bearing: 10, width: 7.5, top: 7.4 },
        ],
      },
      {
        haze: 0.1,
        pines: 0.9,
        masses: [wall(22, 135, 11, 34), wall(-140, -26, 11.5, 34), stack(-3.4, 2.4, 2.6)],
        falls: [
          { bearing: 84, width: 2.4, top: 8.5 },
          { bearing: -96, width: 3.2, top: 9 },
        ],
      },
      {
        haze: 0.05,
        pines: 2,
        masses: [wall(34, 76, 1.6), wall(94, 170, 1.6), wall(192, 254, 1.6), wall(275, 324, 1.6)],
      },
    ],
  },
};
