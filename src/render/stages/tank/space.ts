// The glass is the plane z = 0, the water lies behind it, and the hall's floor is y = 0.
// Fish are scaled to suit the others shown, so a unit here is no fixed length.

export const WINDOW = { width: 28, height: 12.4, middleY: 6.4 };
export const SURFACE_Y = 15;
/** It steps up to `nearest` for a few fish, and drifts this far to either side. */
export const EYE = { height: 4.2, distance: 19, nearest: 16.34, drift: 0.9 };

/** A narrow screen gets a rounder window: a share of the full width, for viewports up to each aspect. */
export const SPREADS = [
  { upTo: 0.64, spread: 0.52 },
  { upTo: 1.5, spread: 0.72 },
  { upTo: Infinity, spread: 1 },
];

export const spreadFor = (aspect: number): number => SPREADS.find(({ upTo }) => aspect <= upTo)?.spread ?? 1;

/** An upright ellipsoid. */
export interface Ellipsoid {
  x: number;
  y: number;
  z: number;
  halfWidth: number;
  halfHeight: number;
  halfDepth: number;
}

/** The sand climbs away from the glass and toward both sides, in low dunes. */
export function seabedY(x: number, z: number): number {
  const dunes = 0.22 * Math.sin(x * 0.31 + z * 0.23 + 1) + 0.14 * Math.sin(x * 0.17 - z * 0.52);
  return -0.15 - z * 0.075 + 0.003 * Math.min(x * x, 400) + dunes * Math.min(1, -z / 3);
}
