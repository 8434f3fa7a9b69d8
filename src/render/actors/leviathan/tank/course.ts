import type { Vector3 } from 'three';
import { lerp, smoothstep } from '@/maths/scalar';

/** In the tank's units, behind a window of full width. No other fish is shown at a third of this. */
const LENGTH = 29;
/** The ring that it swims, over the stones. It is higher at the front, so that the near side does not hide the far. */
const LOOP = { z: -13.2, radiusX: 11.6, radiusZ: 6.6, tilt: 0.5 };
/** Its middle, behind the narrowest window and the widest: beneath the bait ball, and then to the right of it. */
const MIDDLE = { spreads: [0.52, 1.25], x: [0.5, 4.2], y: [8.2, 9.5] } as const;
/** It rises and falls this many times in a lap. */
const UNDULATION = { height: 0.9, waves: 5, phase: -0.6 };

export const cruisingLength = (spread: number): number => LENGTH * Math.min(spread ** 0.9, spread ** 0.2);

/** A wide tank is no deeper than the usual one. */
const depthFor = (spread: number): number => Math.min(spread, 1) ** 0.75;

/** Angle 0 is nearest the glass, where it swims to the left. */
export function courseAt(angle: number, spread: number, out: Vector3): Vector3 {
  const size = depthFor(spread);
  const rise = UNDULATION.height * size * Math.sin(UNDULATION.waves * angle + UNDULATION.phase);
  const width = smoothstep(...MIDDLE.spreads, spread);
  return out.set(
    lerp(...MIDDLE.x, width) - spread * LOOP.radiusX * Math.sin(angle),
    lerp(...MIDDLE.y, width) + rise + LOOP.tilt * Math.cos(angle),
    size * (LOOP.z + LOOP.radiusZ * Math.cos(angle)),
  );
}

/** The radians of the loop that one unit of swimming covers here. */
export const radiansAUnit = (angle: number, spread: number): number =>
  1 / Math.hypot(LOOP.radiusX * spread * Math.cos(angle), LOOP.radiusZ * depthFor(spread) * Math.sin(angle));
