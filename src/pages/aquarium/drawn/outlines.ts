import { TAU } from '@/maths/scalar';

export type Spot = [x: number, y: number];

/** The drawing is stretched over the pane, which is this many of its units. */
export const PANE = { width: 200, height: 100 };

const STEPS_ROUND = 96;

export const lineThrough = (spots: Spot[]): string =>
  `M${spots.map(([x, y]) => `${x.toFixed(2)} ${y.toFixed(2)}`).join('L')}`;

export function closedCurve(spotAt: (angle: number) => Spot): string {
  const spots = Array.from({ length: STEPS_ROUND }, (_, step) => spotAt((TAU * step) / STEPS_ROUND));
  return `${lineThrough(spots)}Z`;
}

/** A sine that goes into an outline: its height, and its radians for each unit along. */
interface Ripple {
  height: number;
  pitch: number;
}

export const ripple = ({ height, pitch }: Ripple, along: number, phase: number): number =>
  height * Math.sin(pitch * along + phase);
