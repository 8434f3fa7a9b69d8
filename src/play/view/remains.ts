// What a phantom comes apart into: for a moment its bones, and then sparks that the water carries off.
import { PHANTOM_SECONDS } from '@/game/night/phantoms';
import { samples } from '@/maths/curves';
import { Random } from '@/maths/random';
import { smoothstep } from '@/maths/scalar';

/** A stroke of light, in lengths of the fish: x runs back from its snout, and y up. */
export type Stroke = readonly [fromX: number, fromY: number, toX: number, toY: number];

const SPARKS = 70;
/** Seconds: after which the snout lets go, and how much later the tail does. */
const LOOSENS = { snout: 0.35, later: 0.55 };

const depthAt = (x: number): number => 0.15 * Math.sin(Math.PI * Math.min(x / 0.92, 1) ** 0.75);
const mirrored = (strokes: Stroke[]): Stroke[] =>
  strokes.flatMap(([a, b, c, d]) => [
    [a, b, c, d],
    [a, -b, c, -d],
  ]);

const BONES: Stroke[] = [
  ...samples(11, (share): Stroke => [0.25 + 0.57 * share, 0, 0.28 + 0.57 * share, 0]),
  ...mirrored([
    ...samples(9, (share): Stroke => {
      const x = 0.29 + 0.48 * share;
      return [x, 0.015, x + 0.05, depthAt(x + 0.04)];
    }),
    ...samples(2, (share): Stroke => [0.87, 0.01, 1 - 0.02 * share, 0.04 + 0.045 * share]),
    [0, 0.025, 0.1, 0.095],
    [0.1, 0.095, 0.21, 0.125],
    [0.21, 0.125, 0.25, 0.02],
    [0.01, 0.02, 0.12, 0],
  ]),
  [0.12, 0.055, 0.135, 0.055],
];

const random = new Random(7);
const sparks = samples(SPARKS, (x): Stroke => {
  const y = depthAt(x) * random.between(-1, 1);
  return [x, y, x + 0.004, y];
});
const PIECES = [...BONES, ...sparks].map((stroke, index) => {
  const isBone = index < BONES.length;
  const rise = isBone ? random.between(-0.22, 0.02) : random.between(0.02, 0.5);
  const drift = { x: random.between(-0.1, 0.35) * (isBone ? 0.6 : 1), y: rise + 1.6 * stroke[3] };
  return { stroke, isBone, drift, spin: random.between(-2.2, 2.2), life: random.between(0.6, 1) };
});

export const MOST_STROKES = PIECES.length;

/** Gives each stroke as it is `seconds` after the lure's touch, with its light from 0 to 1. Gentle dread has no bones. */
export function visitRemains(
  seconds: number,
  isGentle: boolean,
  visit: (stroke: Stroke, light: number) => void,
): void {
  for (const { stroke, isBone, drift, spin, life } of PIECES) {
    if (isBone && isGentle) continue;
    const [fromX, fromY, toX, toY] = stroke;
    const loose = Math.max(seconds - (isBone ? LOOSENS.snout : 0) - LOOSENS.later * fromX, 0);
    const gone = loose ** 2 / (loose + 0.5);
    const [x, y] = [(fromX + toX) / 2 + drift.x * gone, (fromY + toY) / 2 + drift.y * gone];
    const angle = Math.atan2(toY - fromY, toX - fromX) + spin * gone;
    const half = Math.hypot(toX - fromX, toY - fromY) / 2;
    const [across, up] = [half * Math.cos(angle), half * Math.sin(angle)];
    const light =
      smoothstep(0, 0.15, seconds - 0.2 * fromX) * smoothstep(life, 0.3, seconds / PHANTOM_SECONDS.remains);
    visit([x - across, y - up, x + across, y + up], isBone ? light : 0.7 * light);
  }
}
