import type { Rgb } from '@/render/environment/lake/looks/types';
import { noise } from '@/render/environment/scenery/shapes/noise';
import { point, trace } from '@/render/environment/scenery/shapes/sweep';
import type { Lie } from '@/waters/types';
import { addStone, UP } from '../../kit/forms';
import { addChainOfLamps, addMedusa, addSeaPen, LIVING } from '../../kit/livingLight';
import { liftedOff, openRing } from '../../kit/placing';
import type { Plot } from '../../kit/Plot';
import { addSchool } from '../../kit/shoals';
import { addBubbles } from '../../kit/specks';
import { addTubeWorms } from '../../kit/tubeWorms';
import { addGlassSponge } from './glassSponges';
import { addGiantSquid } from './squid';
import { addWall } from './walls';

export const BELLS: Rgb[] = [LIVING.ice, LIVING.violet, LIVING.violet, LIVING.rose];
/** The canyon runs east and west. Each tower's x, z, radius and the depth of its summit. */
const WALLS = [
  [-4.5, -16, 2.8, 6],
  [4.5, -18.5, 3.4, 9],
  [-24, -13, 3.6, 5],
  [-7, 5, 3.4, 7],
  [-1.5, 8, 3.2, 11],
  [6.5, 6, 3.4, 5.5],
  [-24, 2, 3.6, 9],
  [24, -7, 3, 10],
];
export const LANTERNFISH = {
  length: 0.16,
  colour: [0.1, 0.6, 1],
  glow: 0.7,
  spread: 1.2,
  strung: 0.6,
} as const;

/** A siphonophore that winds part of the way round a lie, rising and falling. */
function addGarland(plot: Plot, { x, z }: Lie, out: number, depth: number, from: number, colour: Rgb): void {
  const path = trace(plot.segments(130), (share) => {
    const [angle, reach] = [from + 2.3 * share, out + 1.5 * noise(depth, 4 * share, from)];
    const y = 2 * noise(4.5 * share, depth, from) - depth + 3 * (share - 0.5);
    return point(x + reach * Math.sin(angle), y, z + reach * Math.cos(angle));
  });
  addChainOfLamps(plot, path, 0.04, colour);
}

/** Walls to north and south, strung between with lights. */
export function* dressCanyon(plot: Plot, lie: Lie): Generator<void> {
  const { random } = plot;
  for (const [x, z, radius, depth] of WALLS) yield addWall(plot, { x, z, radius, top: -depth });
  addGarland(plot, lie, 8, 14, 3.6, LIVING.ice);
  addGarland(plot, lie, 8.5, 19.5, 0.5, LIVING.rose);
  addGarland(plot, lie, 7, 21.5, 3, LIVING.violet);
  for (const at of openRing(plot, lie, 7, 13, 13))
    yield addMedusa(plot, liftedOff(plot, at, 12, 2.5), random.between(0.22, 0.6), random.pick(BELLS));
  for (const at of plot.scatter(lie, 11, 150))
    addSeaPen(plot, at, random.between(0.4, 1.3), random.pick([LIVING.sea, LIVING.ice]));
  for (const at of openRing(plot, lie, 5, 11, 12)) yield addGlassSponge(plot, at, UP, random.between(1, 2.6));
  for (const depth of [10, 17])
    addSchool(plot, { ...LANTERNFISH, centre: point(lie.x, -depth, lie.z), radii: [11, 7.5], count: 300 });
  addGiantSquid(plot, point(-8, -9, -1.5), point(-9, -5, 3));
}

/** A grove of glass, with the tallest at the back. */
export function* dressSpongeRidge(plot: Plot, lie: Lie): Generator<void> {
  const { random } = plot;
  for (const at of openRing(plot, lie, 3, 11, 24)) {
    const tallest = 0.6 + 0.5 * Math.hypot(at.x - lie.x, at.z - lie.z) * random.between(0.4, 1);
    addStone(plot, plot.set.rock, { at, radius: 0.25 * tallest, squash: 0.5 });
    for (const share of [1, 0.55]) yield addGlassSponge(plot, at, plot.jitter(0.7).add(UP), tallest * share);
  }
  for (const at of plot.scatter(lie, 10, 150))
    addSeaPen(plot, at, random.between(0.4, 1.1), random.pick([LIVING.sea, LIVING.rose]));
  addGarland(plot, lie, 8, 12, 4, LIVING.sea);
  addSchool(plot, { ...LANTERNFISH, centre: point(lie.x, -8, lie.z), radii: [9, 7], count: 360 });
}

/** Bells at every depth, and a few as wide as the skiff is long. */
export function* dressJellyBloom(plot: Plot, lie: Lie): Generator<void> {
  const { random } = plot;
  for (const at of openRing(plot, lie, 5.5, 12, plot.segments(105)))
    yield addMedusa(plot, liftedOff(plot, at, 1.5, 2), 0.14 + 0.35 * random.next() ** 2, random.pick(BELLS));
  for (const at of openRing(plot, lie, 9, 12, 5))
    yield addMedusa(plot, liftedOff(plot, at, 6, 7), random.between(1, 1.6), random.pick(BELLS));
  for (const at of plot.scatter(lie, 9, 110))
    addSeaPen(plot, at, random.between(0.5, 1.4), random.pick(BELLS));
  for (const at of openRing(plot, lie, 3, 7, 12))
    addMedusa(
      plot,
      at.addScaledVector(UP, random.between(1.2, 3)),
      random.between(0.14, 0.3),
      random.pick(BELLS),
    );
  addGarland(plot, lie, 7.5, 18, 4, LIVING.ice);
}

/** Gas pours from mounds of mussels and worms, and climbs all the way to the air. */
export function* dressColdSeep(plot: Plot, lie: Lie): Generator<void> {
  const { random } = plot;
  for (const vent of openRing(plot, lie, 4, 9, 8)) {
    addStone(plot, { colour: [0.3, 0.32, 0.3], figure: 0.9 }, { at: vent, radius: random.between(0.6, 1.1) });
    const gas = { from: vent, spread: 0.16, radius: 0.045, speed: 0.9, colour: [0.12, 0.55, 0.6] } as const;
    addBubbles(plot, { ...gas, count: 520 });
    addBubbles(plot, { ...gas, to: vent.clone().addScaledVector(UP, 5), count: 160 });
    for (const foot of plot.scatter(vent, 1.8, 7)) yield addTubeWorms(plot, foot, random.between(0.8, 1.9));
    for (const at of plot.scatter(vent, 2.2, 60))
      addStone(
        plot,
        { colour: [0.2, 0.12, 0.04], figure: 3 },
        { at, radius: random.between(0.08, 0.15), crust: 0 },
      );
  }
  addGarland(plot, lie, 8, 16, 2, LIVING.sea);
  addSchool(plot, { ...LANTERNFISH, centre: point(lie.x, -13, lie.z), radii: [8, 9.5], count: 320 });
}
