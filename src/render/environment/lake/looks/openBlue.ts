import type { WaterLook } from './types';

/** No shore at all: a cobalt swell under the whole galaxy, with a huge moon just risen. */
export const OPEN_BLUE: WaterLook = {
  moon: { elevation: 0.115, radius: 0.058, light: [0.92, 0.96, 1], path: 1 },
  sky: {
    zenith: [0.001, 0.003, 0.018],
    horizon: [0.004, 0.02, 0.08],
    halo: [0.014, 0.06, 0.18],
    afterglow: [0.003, 0.018, 0.055],
    cloud: -0.12,
    cloudAtMoon: -0.05,
    stars: 0.9,
    galaxy: 1.4,
  },
  air: {
    skylight: [0.07, 0.17, 0.38],
    mist: [0.007, 0.03, 0.09],
    mistGlow: [0.02, 0.06, 0.13],
    density: 0.0006,
    banks: 0,
  },
  surface: {
    deep: [0.0004, 0.006, 0.028],
    extinction: [0.6, 0.22, 0.12],
    crest: [0.01, 0.16, 0.42],
    sheen: [0.018, 0.085, 0.25],
    chop: 1.05,
    foam: [0.42, 0.6, 0.85],
  },
  moss: 0,
  altarRock: { colour: [0.19, 0.19, 0.21], living: 0 },
  shore: { rock: [0.05, 0.11, 0.25], grain: 1, ridges: [] },
};
