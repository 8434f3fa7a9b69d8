import type { WaterLook } from './types';

/** No shore at all: a cobalt swell under the whole galaxy, with a huge moon just risen. */
export const OPEN_BLUE: WaterLook = {
  moon: { elevation: 0.115, radius: 0.058, light: [0.92, 0.96, 1], path: 1 },
  sky: {
    zenith: [0.001, 0.005, 0.03],
    horizon: [0.005, 0.028, 0.115],
    halo: [0.014, 0.06, 0.18],
    afterglow: [0.003, 0.018, 0.055],
    cloud: -0.075,
    cloudAtMoon: -0.1,
    stars: 0.9,
    galaxy: 1.1,
  },
  air: {
    skylight: [0.07, 0.17, 0.38],
    mist: [0.008, 0.036, 0.115],
    mistGlow: [0.02, 0.06, 0.13],
    density: 0.0006,
    banks: 0,
  },
  surface: {
    deep: [0.0005, 0.008, 0.042],
    extinction: [0.6, 0.22, 0.12],
    crest: [0.01, 0.16, 0.42],
    sheen: [0.018, 0.085, 0.25],
    chop: 1.05,
    foam: [0.42, 0.6, 0.85],
  },
  shore: { rock: [0.05, 0.11, 0.25], grain: 1, ridges: [] },
};
