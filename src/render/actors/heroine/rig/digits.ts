import type { Vector3 } from 'three';
import { point } from '../sculpt/shapes';
import type { Side } from './measures';

/** A thumb or finger of her left hand as it rests, straight: its root from the wrist, its way, and its three bones. */
export interface Digit {
  root: Vector3;
  way: Vector3;
  lengths: readonly [number, number, number];
  radius: number;
}

const DOWN = point(0, -1, 0);

/** The thumb, then the fingers from the forefinger. */
export const DIGITS: readonly Digit[] = [
  {
    root: point(-0.004, -0.012, 0.011),
    way: point(-0.25, -0.72, 0.65).normalize(),
    lengths: [0.04, 0.03, 0.026],
    radius: 0.0098,
  },
  { root: point(0, -0.084, 0.0245), way: DOWN, lengths: [0.04, 0.024, 0.022], radius: 0.0083 },
  { root: point(0.001, -0.085, 0.0075), way: DOWN, lengths: [0.044, 0.027, 0.023], radius: 0.0085 },
  { root: point(0, -0.081, -0.009), way: DOWN, lengths: [0.041, 0.025, 0.022], radius: 0.008 },
  { root: point(-0.002, -0.074, -0.0235), way: DOWN, lengths: [0.032, 0.019, 0.02], radius: 0.0071 },
];

/** The point this many metres along a resting digit, from the wrist. */
export const alongDigit = ({ root, way }: Digit, side: Side, metres: number): Vector3 =>
  root
    .clone()
    .addScaledVector(way, metres)
    .multiply(point(side, 1, 1));

/** Where an open hand bears on what it carries, from the wrist. */
export const palmCentre = (side: Side): Vector3 => point(-side * 0.014, -0.066, 0);
