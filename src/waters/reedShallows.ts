import type { Water } from './types';

/** A thigh-deep shelf around the origin, breaking away toward the moon. */
function depthAt(x: number, z: number): number {
  const offshore = -z - 0.32 * x - 0.6 + 0.7 * Math.sin(x * 0.55 + 0.4) + 0.25 * Math.sin(x * 1.4 + z);
  const outward = Math.max(offshore, 0);
  return Math.min(0.6 + 0.03 * Math.max(offshore, -5) + 0.14 * outward + 0.012 * outward ** 2, 6);
}

export const REED_SHALLOWS: Water = {
  tier: 1,
  waves: [
    { heading: 2.9, wavelength: 5.3, amplitude: 0.026 },
    { heading: -2.64, wavelength: 3.1, amplitude: 0.019 },
    { heading: 2.34, wavelength: 1.9, amplitude: 0.011 },
    { heading: -3, wavelength: 1.27, amplitude: 0.009 },
    { heading: -2.14, wavelength: 0.83, amplitude: 0.004 },
  ],
  depthAt,
  currentAt(_x, _z, out) {
    out.x = out.z = 0;
    return out;
  },
  obstacles: [],
  dock: {
    kind: 'pier',
    x: 4.7,
    fromZ: -8.3,
    toZ: 6,
    width: 1.5,
    deckHeight: 0.42,
    lanterns: [
      { x: 3.62, z: -8.15 },
      { x: 3.62, z: -3.95 },
    ],
  },
  mooring: { x: -2.1, z: -0.2, heading: -0.15 },
  wadingStart: { x: 0, z: 0, heading: 0 },
};
