import { SPRING } from '@/render/environment/scenery/lies/reedShallows';
import { addSheet } from '@/render/environment/scenery/shapes/sheets';
import { point } from '@/render/environment/scenery/shapes/sweep';
import { TAU } from '@/maths/scalar';
import type { Rgb } from '@/render/environment/lake/looks/types';
import type { Lie } from '@/waters/types';
import { strewCobbles } from '../../kit/cobbles';
import { addTuft } from '../../kit/plants';
import type { Plot } from '../../kit/Plot';
import { addBubbles } from '../../kit/specks';
import { addPondweed } from '../../kit/waterweeds';
import { addFry, plantMilfoil } from './growth';

export const SPRING_SAND: Rgb = [0.66, 0.68, 0.6];
const CRESS: Rgb = [0.22, 0.55, 0.08];
/** Each boil's metres east and south of the spring, and its radius. */
const BOILS = [
  [0.6, -0.9, 1.1],
  [-1.9, 0.7, 0.7],
  [2, 1.6, 0.8],
  [-0.6, -2.8, 0.6],
];

/** A low crater, with sand dancing in it and bubbles going on up. */
function addBoil(plot: Plot, x: number, z: number, radius: number): void {
  const from = plot.onBed(x, z);
  addSheet(plot.ground, 14, 4, { colour: SPRING_SAND, figure: 0.5 }, (vertex, u, v) => {
    const rise = [-0.1, 0.08, 0.26, 0.12, 0.08][Math.round(4 * v)];
    vertex.at.setFromCylindricalCoords(radius * (1 - v), u * TAU, radius * rise).add(from);
    vertex.grain.x = 2;
    vertex.glow = 0.1 + 0.25 * v * v;
  });
  const sand = {
    count: 420 * radius,
    spread: 0.5 * radius,
    radius: 0.022,
    speed: 0.6,
    colour: [0.2, 0.24, 0.2],
  } as const;
  addBubbles(plot, { ...sand, from, to: from.clone().add(point(0, 1.3 * radius, 0)) });
  addBubbles(plot, { from, count: 240 * radius, spread: 0.25 * radius, radius: 0.034, speed: 0.7 });
}

/** A bowl of pale sand that boils at its middle, ringed with bright cress. */
export function* dressSpringHole(plot: Plot, lie: Lie): Generator<void> {
  const { random } = plot;
  const beyond = (metres: number) => (at: { x: number; z: number }) =>
    Math.hypot(at.x - lie.x, at.z - lie.z) > metres;
  for (const [east, south, radius] of BOILS) addBoil(plot, SPRING.x + east, SPRING.z + south, radius);
  for (const middle of plot.scatter(lie, 9, 150, beyond(4))) {
    const height = Math.min(random.between(0.9, 3.4), -0.8 * middle.y);
    addTuft(plot, middle, { colour: CRESS, blades: 26, height: 0.8, width: 0.06 });
    for (const foot of plot.scatter(middle, 0.5, 5))
      yield addPondweed(plot, foot, height * random.between(0.5, 1), CRESS);
  }
  for (const { x, z } of plot.scatter(lie, 9, 30, beyond(6))) yield* plantMilfoil(plot, [x, z, 0.8], 0.9);
  yield* strewCobbles(plot, plot.scatter(lie, 11, 520, beyond(3.5)), 0.1, 0.7);
  addFry(plot, point(lie.x, -2.4, lie.z), [3.4, 3.4], 260);
}
