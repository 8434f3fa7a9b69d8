import { peak, stack } from './landforms';
import type { WaterLook } from './types';

/** Bearing, width and height of each far needle of rock. */
const NEEDLES = [
  [-31, 7, 5],
  [-26, 4, 2.6],
  [21, 5, 3.4],
  [44, 9, 6.5],
  [78, 6, 4],
  [97, 10, 7],
  [104, 5, 3],
  [139, 7, 5],
  [171, 9, 6.5],
  [178, 5, 3.2],
  [204, 6, 4],
  [243, 8, 5.5],
  [268, 10, 7.5],
  [276, 5, 3],
  [303, 6, 4],
] as const;

/** The moon is lost behind violet cloud, and the light comes from what lives in the water. */
export const TWILIGHT: WaterLook = {
  moon: { elevation: 0.19, radius: 0.034, light: [0.5, 0.42, 0.7], path: 0.12 },
  sky: {
    zenith: [0.005, 0.003, 0.016],
    horizon: [0.012, 0.01, 0.042],
    halo: [0.05, 0.034, 0.125],
    afterglow: [0.026, 0.018, 0.06],
    cloud: 0.1,
    cloudAtMoon: 0.04,
    stars: 0.12,
    galaxy: 0,
  },
  air: {
    skylight: [0.12, 0.14, 0.3],
    mist: [0.012, 0.014, 0.045],
    mistGlow: [0.04, 0.022, 0.075],
    density: 0.003,
    banks: 0.7,
  },
  surface: {
    deep: [0.0015, 0.003, 0.013],
    extinction: [0.6, 0.3, 0.2],
    crest: [0.012, 0.06, 0.17],
    sheen: [0.03, 0.032, 0.105],
    chop: 0.75,
    foam: [0.1, 0.8, 0.85],
    living: [0.008, 0.42, 0.55],
  },
  motes: {
    colours: [
      [0.1, 0.85, 1],
      [0.6, 0.35, 1],
    ],
    spread: 40,
    depths: [0.2, 3],
    size: 0.15,
  },
  moss: 0,
  altarRock: { colour: [0.17, 0.16, 0.21], living: 0.7 },
  shore: {
    rock: [0.08, 0.06, 0.17],
    grain: 0.8,
    ridges: [
      {
        haze: 0.72,
        masses: NEEDLES.map(([bearing, width, height]) =>
          stack(bearing * 1.7 + 40, width * 0.3, height * 0.45),
        ),
      },
      { haze: 0.3, masses: NEEDLES.map(([bearing, width, height]) => peak(bearing, width, height)) },
    ],
  },
};
