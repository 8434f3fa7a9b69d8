// What lies and streams all over the River Mouth.
import type { Vector3 } from 'three';
import { TAU } from '@/maths/scalar';
import type { Rgb } from '@/render/environment/lake/looks/types';
import type { Paint } from '@/render/environment/scenery/shapes/sheets';
import { point } from '@/render/environment/scenery/shapes/sweep';
import type { Obstacle, Point } from '@/waters/types';
import { strewCobbles } from '../../kit/cobbles';
import { addStone, shaded } from '../../kit/forms';
import type { Plot } from '../../kit/Plot';
import { addSchool } from '../../kit/shoals';
import { addBubbles } from '../../kit/specks';
import { addStreamers } from '../../kit/waterweeds';

export const GRANITE: Paint = { colour: [0.33, 0.35, 0.36], figure: 0.55 };
export const CROWFOOT: Rgb = [0.1, 0.3, 0.06];
const RUST: Rgb = [0.3, 0.17, 0.05];

export function addTress(plot: Plot, foot: Vector3, length: number): void {
  const { random } = plot;
  addStreamers(plot, foot, length * random.between(0.6, 1.2), random.chance(0.18) ? RUST : CROWFOOT);
}

/** A round boulder, with weed streaming from it. */
export function addBoulder(plot: Plot, at: Vector3, radius: number, squash = 0.78): void {
  const { random } = plot;
  addStone(
    plot,
    { ...GRANITE, colour: shaded(GRANITE.colour, random.between(0.7, 1.25)) },
    { at, radius, squash },
  );
  for (let left = Math.floor(0.55 * radius + random.next()); left > 0; left--) {
    const on = point(0, 0, 0).setFromSphericalCoords(
      0.92 * radius,
      random.between(0.4, 1.5),
      random.between(-1.9, 1.9),
    );
    on.setY(on.y * squash).add(at);
    if (on.y < -0.5) addTress(plot, on, 2 + radius);
  }
}

/** Boulders piled from `top` down to the bed, each broader than the one that it carries. */
export function addCairn(plot: Plot, { x, z, radius }: Point & { radius: number }, top: number): void {
  const { random } = plot;
  const bed = plot.bedY(x, z);
  let [y, size] = [top, radius];
  while (y > bed - 0.6 * size) {
    const [off, squash] = [plot.jitter(0.13 * (top - y)), random.between(0.8, 1.45)];
    addBoulder(plot, point(x + off.x, y - size * (squash - 0.8), z + off.z), size, squash);
    y -= size * (1.5 * squash - 0.45);
    size = (radius + 0.12 * (top - y)) * random.between(0.9, 1.15);
  }
  for (let left = Math.round(-0.45 * bed - 0.5); left > 0; left--) {
    const bearing = random.between(0, TAU);
    const at = plot.onBed(x + size * Math.sin(bearing), z + size * Math.cos(bearing));
    addBoulder(plot, at, size * random.between(0.3, 0.6));
  }
}

/** A boulder that breaks the surface, and the air that it drags under. */
export function addBoulderFooting(plot: Plot, obstacle: Obstacle): void {
  const { x, z, radius } = obstacle;
  addCairn(plot, obstacle, -0.1 * radius);
  if (plot.bedY(x, z) < -4) addWake(plot, point(x, -0.25, z + 0.7 * radius), 0.7 * radius, 70 * radius);
}

/** Bubbles that race away downstream. */
export function addWake(plot: Plot, from: Vector3, spread: number, count: number): void {
  const to = from.clone().addScaledVector(plot.currentAt(from).normalize(), 6);
  addBubbles(plot, { from, to: to.setY(from.y - 0.6), count, spread, radius: 0.026, speed: 1.7 });
}

/** Cobbles, boulders and weed round a lie, with the larger boulders kept out of its middle. */
export function* paveRound(plot: Plot, lie: Point, boulders: number, tresses: number): Generator<void> {
  yield* strewCobbles(plot, plot.scatter(lie, 5, 360), 0.05, 0.16);
  yield* strewCobbles(plot, plot.scatter(lie, 11, 640), 0.13, 0.55);
  for (const at of plot.scatter(lie, 14, boulders, ({ x, z }) => Math.hypot(x - lie.x, z - lie.z) > 3.5))
    yield addBoulder(plot, at, Math.min(0.5 + 1.3 * plot.random.next() ** 2, -0.3 * at.y));
  for (const foot of plot.scatter(lie, 11, tresses)) yield addTress(plot, foot, 3);
}

export function addParr(plot: Plot, centre: Vector3, count: number): void {
  addSchool(plot, {
    centre,
    radii: [1.5, 5],
    count,
    length: 0.14,
    speed: 0.55,
    strung: 0.25,
    colour: [0.6, 0.62, 0.62],
  });
}
