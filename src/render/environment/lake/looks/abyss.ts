import type { WaterLook } from './types';

/** An eclipse over black glass. The stars lie in the water too, and other lights burn far under them. */
export const ABYSS: WaterLook = {
  moon: { elevation: 0.165, radius: 0.056, light: [1, 0.72, 0.5], path: 0.03, eclipsed: true },
  sky: {
    zenith: [0.0006, 0.001, 0.003],
    horizon: [0.001, 0.003, 0.009],
    halo: [0.006, 0.003, 0.006],
    afterglow: [0.001, 0.006, 0.008],
    cloud: -0.5,
    cloudAtMoon: 0,
    stars: 1,
    galaxy: 0.4,
    aurora: [0.006, 0.085, 0.075],
  },
  air: {
    skylight: [0.11, 0.15, 0.22],
    mist: [0.003, 0.009, 0.018],
    mistGlow: [0.012, 0.004, 0.003],
    density: 0.001,
    banks: 0,
  },
  surface: {
    deep: [0.0006, 0.0016, 0.004],
    extinction: [0.5, 0.3, 0.25],
    crest: [0.002, 0.008, 0.012],
    sheen: [0.008, 0.02, 0.034],
    chop: 0.06,
    foam: [0.42, 0.55, 0.66],
    starlight: 0.8,
  },
  motes: {
    colours: [
      [0.1, 0.5, 0.9],
      [1, 0.42, 0.14],
    ],
    spread: 120,
    depths: [9, 34],
    size: 0.7,
  },
  moss: 0,
  altarRock: null,
  shore: { rock: [0.04, 0.06, 0.09], grain: 1, ridges: [] },
};
