import { Color, type Vector3 } from 'three';
import { point } from '@/render/environment/scenery/shapes/sweep';
import { within } from '@/waters/relief';
import type { Plot } from '../../kit/Plot';
import { addFarShape, addSchool } from '../../kit/shoals';
import type { DeepSet } from '../types';
import { dressBoulderEddy } from './boulderEddy';
import { addClayBank, dressCutBank } from './cutBank';
import { addWeedyPier, dressDeepRun } from './deepRun';
import { CLEAN_GRAVEL, dressGravelBar } from './gravelBar';
import { dressPlungePool } from './plungePool';
import { addBoulder, addBoulderFooting, addParr, addTress, GRANITE } from './riverbed';

const MIDDLE = { x: 4, z: -6 };
const BAR = new Color(...CLEAN_GRAVEL);

function* dressAtLarge(plot: Plot): Generator<void> {
  const { water, random } = plot;
  const isBetweenLies = ({ x, y, z }: Vector3): boolean =>
    y < -2 && water.lies.every((lie) => Math.hypot(lie.x - x, lie.z - z) > 10);
  for (const at of plot.scatter(MIDDLE, 48, 420, isBetweenLies))
    yield addBoulder(plot, at, Math.min(0.4 + 1.4 * random.next() ** 3, -0.3 * at.y));
  for (const foot of plot.scatter(MIDDLE, 48, 300, isBetweenLies)) yield addTress(plot, foot, 3);
  addParr(plot, point(12, -3, 14), 160);
  // The salmon's run, and an old sturgeon, keep to the channel.
  const salmon = {
    length: 0.7,
    depth: 1.1,
    colour: [0.16, 0.1, 0.1],
    speed: 1,
    spread: 1.6,
    strung: 1,
  } as const;
  addSchool(plot, { ...salmon, centre: point(-1, -3.2, -24), radii: [4, 14], count: 60 });
  addSchool(plot, { ...salmon, centre: point(12, -3, 6), radii: [4, 12], count: 60 });
  addFarShape(plot, 'shark', { centre: point(5, -4.6, -4), radii: [9, 17], length: 3.2, depth: 0.75 });
}

export const RIVER_MOUTH: DeepSet = {
  bed: {
    colour: [0.32, 0.32, 0.3],
    figure: 0.62,
    fine: 0.05,
    touchUp({ at, colour, grain }) {
      colour.lerp(BAR, 0.8 * within(at.x, at.z, [-20, -8, 16]));
      grain.y *= 0.4;
    },
  },
  rock: GRANITE,
  lies: {
    'deep-run': dressDeepRun,
    'boulder-eddy': dressBoulderEddy,
    'gravel-bar': dressGravelBar,
    'plunge-pool': dressPlungePool,
    'cut-bank': dressCutBank,
  },
  atLarge: dressAtLarge,
  forms: { boulder: addBoulderFooting, islet: addClayBank },
  dock: addWeedyPier,
};
