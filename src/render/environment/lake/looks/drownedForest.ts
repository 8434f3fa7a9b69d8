import { rim, wall } from './landforms';
import type { WaterLook } from './types';

/** A low amber moon behind rank on rank of dead trees, over still water as dark as tea. */
export const DROWNED_FOREST: WaterLook = {
  moon: { elevation: 0.15, radius: 0.052, light: [1, 0.76, 0.4], path: 0.6 },
  sky: {
    zenith: [0.001, 0.006, 0.012],
    horizon: [0.01, 0.028, 0.034],
    halo: [0.11, 0.075, 0.022],
    afterglow: [0.036, 0.056, 0.044],
    cloud: -0.02,
    cloudAtMoon: -0.12,
    stars: 0.15,
    galaxy: 0,
  },
  air: {
    skylight: [0.16, 0.19, 0.15],
    mist: [0.024, 0.046, 0.04],
    mistGlow: [0.1, 0.07, 0.02],
    density: 0.0035,
    banks: 1.2,
  },
  surface: {
    deep: [0.007, 0.0055, 0.0026],
    extinction: [0.45, 0.56, 0.85],
    crest: [0.16, 0.085, 0.015],
    sheen: [0.06, 0.105, 0.095],
    chop: 0.68,
    foam: [0.52, 0.48, 0.32],
  },
  bed: {
    light: [0.2, 0.18, 0.12],
    caustics: [0.09, 0.07, 0.03],
    sand: [0.2, 0.15, 0.09],
    stones: [
      [0.2, 0.17, 0.1],
      [0.6, 0.42, 0.2],
    ],
    tile: 2.6,
    sandiness: 0.2,
    lostAt: 3.2,
  },
  moss: 0.8,
  altarRock: { colour: [0.2, 0.22, 0.2], living: 0 },
  shore: {
    rock: [0.1, 0.115, 0.08],
    grain: 1,
    ridges: [
      { haze: 0.86, masses: [rim(2.5), wall(16, 344, 7, 50)] },
      { haze: 0.66, pines: 0.9, masses: [wall(8, 352, 1.4)] },
    ],
    treelines: [
      { count: 340, height: 5, haze: 0.58, clearing: 1 },
      { count: 170, height: 9, haze: 0.32, clearing: 2.5 },
      { count: 70, height: 15, haze: 0.08, clearing: 5 },
    ],
  },
};
