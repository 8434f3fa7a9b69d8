import { Color } from 'three';
import {
  farPadsOf,
  farReedsOf,
  NEAR_PADS,
  NEAR_REEDS,
} from '@/render/environment/scenery/dressing/reedPatches';
import { SPRING } from '@/render/environment/scenery/lies/reedShallows';
import { point } from '@/render/environment/scenery/shapes/sweep';
import { within } from '@/waters/relief';
import { strewCobbles } from '../../kit/cobbles';
import type { Plot } from '../../kit/Plot';
import { addSchool } from '../../kit/shoals';
import type { DeepSet } from '../types';
import { dressDropOff } from './dropOff';
import { plantLilies, plantMilfoil, plantPondweed, plantReeds, sowGrass } from './growth';
import { dressLilyPads } from './lilyPads';
import { dressReedEdge } from './reedEdge';
import { dressSpringHole, SPRING_SAND } from './springHole';
import { dressSunkenPunt } from './sunkenPunt';

const MIDDLE = { x: 0, z: -10 };
const [SAND, MUD] = [new Color(...SPRING_SAND), new Color(0.19, 0.16, 0.09)];

function* dressAtLarge(plot: Plot): Generator<void> {
  const { water, random } = plot;
  for (const patch of NEAR_REEDS) yield* plantReeds(plot, patch, 20 + 60 * patch[2]);
  for (const patch of NEAR_PADS) yield* plantLilies(plot, patch, 42 * patch[2]);
  for (const patch of farReedsOf(water)) yield* plantReeds(plot, patch, 24);
  for (const patch of farPadsOf(water)) yield* plantLilies(plot, patch, 16);
  const isBetweenLies = ({ x, y, z }: { x: number; y: number; z: number }): boolean =>
    y < -2.5 && water.lies.every((lie) => Math.hypot(lie.x - x, lie.z - z) > 9);
  for (const { x, z } of plot.scatter(MIDDLE, 42, 90, isBetweenLies))
    yield* random.pick([plantPondweed, plantMilfoil])(plot, [x, z, 0.6]);
  yield* sowGrass(plot, MIDDLE, 46, 800);
  yield* strewCobbles(plot, plot.scatter(MIDDLE, 46, 500, isBetweenLies), 0.2, 0.7);
  // Old carp, which are only ever dark shapes a long way off.
  const carp = {
    length: 0.95,
    depth: 1.7,
    colour: [0.05, 0.05, 0.04],
    speed: 0.3,
    spread: 1.4,
    strung: 1,
  } as const;
  addSchool(plot, { ...carp, centre: point(2, -3, -19), radii: [10, 6], count: 22 });
}

export const REED_SHALLOWS: DeepSet = {
  bed: {
    colour: [0.3, 0.28, 0.21],
    figure: 0.75,
    fine: 0.22,
    touchUp(vertex, normal) {
      const { at, colour, grain } = vertex;
      const [sand, mud] = [within(at.x, at.z, [SPRING.x, SPRING.z, 13]), within(at.x, at.z, [-19, -6, 13])];
      // Its banks are never bare rock, however steep.
      grain.set(grain.x + 0.3 * (1 - normal.y) + sand + 0.7 * mud, 0);
      colour.lerp(SAND, sand).lerp(MUD, mud);
      // They face away from the moon, so they are paler to make up for it.
      colour.multiplyScalar(1 + 0.9 * (1 - normal.y));
      vertex.glow = 0.16 * sand * sand;
    },
  },
  rock: { colour: [0.27, 0.26, 0.2], figure: 0.45 },
  lies: {
    'drop-off': dressDropOff,
    'lily-pads': dressLilyPads,
    'reed-edge': dressReedEdge,
    'sunken-punt': dressSunkenPunt,
    'spring-hole': dressSpringHole,
  },
  atLarge: dressAtLarge,
};
