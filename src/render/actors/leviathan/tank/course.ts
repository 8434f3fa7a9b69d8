import type { Vector3 } from 'three';

/** In the tank's units, behind a window of full width. No other fish is shown at half of this. */
const LENGTH = 29;
/** The ring that it swims, over the stones. It is higher at the front, so that the near side does not hide the far. */
const LOOP = { x: 1.6, y: 8.9, z: -10.45, radiusX: 8.5, radiusZ: 4.9, tilt: 1.4 };
/** It rises and falls this many times in a lap. */
const UNDULATION = { height: 0.9, waves: 4, phase: -1.1 };

export const cruisingLength = (spread: number): number => LENGTH * Math.min(spread ** 0.9, spread ** 0.2);

/** A wide tank is no deeper than the usual one. */
const depthFor = (spread: number): number => Math.min(spread, 1) ** 0.75;

/** Angle 0 is nearest the glass, where it swims to the left. */
export function courseAt(angle: number, spread: number, out: Vector3): Vector3 {
  const size = depthFor(spread);
  const rise = UNDULATION.height * size * Math.sin(UNDULATION.waves * angle + UNDULATION.phase);
  return out.set(
    spread * (LOOP.x - LOOP.radiusX * Math.sin(angle)),
    LOOP.y + rise + LOOP.tilt * Math.cos(angle),
    size * (LOOP.z + LOOP.radiusZ * Math.cos(angle)),
  );
}

/** The radians of the loop that one unit of swimming covers here. */
export const radiansAUnit = (angle: number, spread: number): number =>
  1 / Math.hypot(LOOP.radiusX * spread * Math.cos(angle), LOOP.radiusZ * depthFor(spread) * Math.sin(angle));
