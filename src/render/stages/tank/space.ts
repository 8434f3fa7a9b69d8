// The glass is the plane z = 0, the water lies behind it, and the hall's floor is y = 0.
// She and the fish are scaled to suit one another, so a unit here is no fixed length.

/** The glass is always this high. It is stretched or squeezed from this width, to the shape of the page's frame. */
export const WINDOW = { width: 28, height: 14, middleY: 7.2 };
export const SURFACE_Y = 15;
/** It sways this far to either side. */
export const EYE = { height: 5.2, distance: 30, sway: 1.4 };

/** Behind a narrow screen the rocks and routes close in: to a share of the window's width, for viewports up to each aspect. */
export const SPREADS = [
  { upTo: 0.8, spread: 0.52 },
  { upTo: 1.5, spread: 0.9 },
  { upTo: Infinity, spread: 1.25 },
];

export const spreadFor = (aspect: number): number => SPREADS.find(({ upTo }) => aspect <= upTo)?.spread ?? 1;

/** High on the left, where the Leviathan and the giants only brush it. */
export function baitBallFor(spread: number): Record<'x' | 'y' | 'z' | 'radius', number> {
  const radius = 3.4 * spread ** 0.6;
  return { x: -9.4 * spread ** 1.6, y: 14.2 - 1.15 * radius, z: -1.8 * radius, radius };
}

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
