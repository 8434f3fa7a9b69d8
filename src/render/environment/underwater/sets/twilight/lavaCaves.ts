import type { Vector3 } from 'three';
import { Color } from 'three';
import { TAU } from '@/maths/scalar';
import { noise } from '@/render/environment/scenery/shapes/noise';
import { addSheet } from '@/render/environment/scenery/shapes/sheets';
import { point } from '@/render/environment/scenery/shapes/sweep';
import type { Lie } from '@/waters/types';
import { addStone, UP } from '../../kit/forms';
import { addSeaPen, LIVING } from '../../kit/livingLight';
import type { Plot } from '../../kit/Plot';
import { addSchool } from '../../kit/shoals';
import { addLight } from '../../kit/specks';
import { LANTERNFISH } from './lies';

/** Each mouth's x, z and radius. They all open toward the lie. */
const MOUTHS = [
  [-15.5, -21.6, 0.9],
  [-21.5, -20.5, 1.9],
  [-8.5, -21.5, 1.7],
  [-20.5, -12.5, 1.7],
  [-7.6, -16, 1.2],
];
/** From the back of its hood, over its lip and down its throat: radius, distance forward, and the light there. */
const TUBE = [
  [0, -2.4, 0],
  [1.4, -1.9, 0],
  [1.65, -0.9, 0],
  [1.55, -0.15, 0],
  [1.25, 0.15, 0],
  [1, 0, 0.01],
  [0.85, -0.4, 0.04],
  [0.55, -0.75, 0.3],
  [0, -0.9, 1],
];
const INNER_LIGHT = new Color(0.02, 0.7, 0.75);

function addCave(plot: Plot, mouth: Vector3, forward: Vector3, radius: number): void {
  const side = forward.clone().cross(UP);
  const within = (out: number, ahead: number, angle: number): Vector3 =>
    mouth
      .clone()
      .addScaledVector(forward, ahead * radius)
      .addScaledVector(side, out * radius * Math.cos(angle))
      .addScaledVector(UP, -out * radius * Math.sin(angle));
  addSheet(plot.stone, plot.segments(34), TUBE.length - 1, plot.set.rock, (vertex, u, v) => {
    const [out, ahead, light] = TUBE[Math.round(v * (TUBE.length - 1))];
    const { x, y, z } = within(out, ahead, u * TAU);
    const lump = noise(0.7 * x, 0.7 * y, 0.7 * z) + 0.5 * noise(2 * x, 2 * y, 2 * z);
    vertex.at.copy(within(out * (1 + 0.35 * lump), ahead, u * TAU));
    vertex.grain.x = light ? 0 : 0.6;
    if (light) vertex.colour.copy(INNER_LIGHT).multiplyScalar(light * (1 + 0.7 * lump * out));
    vertex.glow = light ? 1 : 0;
  });
  // Fallen blocks break up its hood, so that it is a hole in a heap of rock.
  for (let block = 0; block < 11; block++) {
    const at = within(plot.random.between(1.5, 2), -plot.random.between(0, 1), 0.5 - 0.41 * block);
    addStone(plot, plot.set.rock, { at, radius: radius * plot.random.between(0.5, 0.9) });
  }
  for (let worm = plot.count(60); worm > 0; worm--)
    addLight(
      plot,
      within(plot.random.between(0.3, 0.95), -0.1, plot.random.between(0, TAU)),
      0.03,
      LIVING.sea,
      0.8,
    );
}

/** A ledge of pillow lava, ringed by the lit mouths of old lava tubes. */
export function* dressLavaCaves(plot: Plot, lie: Lie): Generator<void> {
  for (const [x, z, radius] of MOUTHS) {
    const mouth = plot.onBed(x, z).addScaledVector(UP, 0.8 * radius);
    yield addCave(plot, mouth, point(lie.x - x, 0, lie.z - z).normalize(), radius);
  }
  for (const at of plot.scatter(lie, 9, 130))
    yield addStone(plot, plot.set.rock, { at, radius: 0.2 + 0.5 * plot.random.next() ** 3 });
  for (const at of plot.scatter(lie, 9, 70)) addSeaPen(plot, at, plot.random.between(0.4, 0.9), LIVING.sea);
  addSchool(plot, { ...LANTERNFISH, centre: point(lie.x, -6.5, lie.z), radii: [8, 6], count: 240 });
}
