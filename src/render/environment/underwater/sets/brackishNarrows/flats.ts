// The lies beside and beyond the street.
import type { Vector3 } from 'three';
import { fract, lerp, smoothstep, TAU } from '@/maths/scalar';
import { OYSTER_ROCKS } from '@/render/environment/scenery/lies/brackishNarrows';
import { noise } from '@/render/environment/scenery/shapes/noise';
import { addSheet, type Paint } from '@/render/environment/scenery/shapes/sheets';
import { point } from '@/render/environment/scenery/shapes/sweep';
import type { Lie } from '@/waters/types';
import { apart, outward, ringRound } from '../../kit/around';
import { addBlade, addStone, shaded, wander } from '../../kit/forms';
import { addTuft } from '../../kit/plants';
import type { Plot } from '../../kit/Plot';
import { addArch, addColumn, addRubble } from './masonry';
import { EAST } from './street';
import { addWarden } from './warden';
import { addKelp, addSandSmoke } from './weed';

const OYSTERS: Paint = { colour: [0.7, 0.68, 0.55], figure: 2.6, glow: 0.03 };
const MUSSELS: Paint = { colour: [0.05, 0.06, 0.13], figure: 2.6 };
const LEDGE = { step: 0.95, setBack: 0.2 };
/** The sand waves are low under the lure, so that they hide no flatfish. */
const WAVES = { reach: 14, length: 3.2, crest: 0.78, low: 0.24, high: 1.15 };

/** A clump of shells, all edges. */
function addShells(plot: Plot, paint: Paint, centre: Vector3): void {
  const [size, seed] = [plot.random.between(0.14, 0.24), plot.random.between(0, TAU)];
  addSheet(plot.stone, 8, 2, paint, ({ at, colour }, u, v) => {
    const isLip = Math.round(8 * u + 2 * v) % 2 === 0;
    const reach = size * (isLip ? 1 + 0.4 * Math.sin(3 * u * TAU + seed) : 0.72);
    at.setFromSphericalCoords(v === 1 ? 0.5 * size : reach, (1 - v) * 1.9, u * TAU + seed).add(centre);
    colour.multiplyScalar(isLip && v < 1 ? 1.2 : 0.15);
  });
}

/** Slabs piled in steps from the bed to `top`, with shells along every edge. */
function addLedges(plot: Plot, foot: Vector3, radius: number, top: number): void {
  const { random } = plot;
  for (let y = foot.y + 0.2, reach = radius; y < top; y += LEDGE.step, reach *= 1 - LEDGE.setBack) {
    const at = plot
      .jitter(0.4 * reach)
      .add(foot)
      .setY(y + random.between(-0.2, 0.1));
    addStone(plot, plot.set.rock, { at, radius: reach, squash: 0.8 / reach });
    const paint = random.chance(0.7) ? OYSTERS : MUSSELS;
    for (let left = plot.count(17 * reach); left > 0; left--)
      addShells(
        plot,
        paint,
        outward(random.between(0, TAU), reach * random.between(0.88, 1.05), random.between(-0.1, 0.4)).add(
          at,
        ),
      );
  }
}

export function* dressOysterLedge(plot: Plot, lie: Lie): Generator<void> {
  const { random } = plot;
  for (const { x, z } of OYSTER_ROCKS) yield addLedges(plot, plot.onBed(x, z), 2.7, -0.3);
  for (const foot of ringRound(plot, lie, 8, 11, 7)) {
    if (plot.isOpenWater(foot.x, foot.z) && foot.y > -6)
      yield addLedges(plot, foot, random.between(2, 3), foot.y * random.between(0.4, 0.7));
  }
  for (const at of plot.scatter(lie, 6.5, 600, ({ x, z }) => noise(x * 0.6, 1, z * 0.6) > 0.1))
    addShells(plot, random.chance(0.6) ? OYSTERS : MUSSELS, at);
  for (const foot of ringRound(plot, lie, 3.5, 10, 20))
    yield addTuft(plot, foot, { colour: [0.2, 0.2, 0.04], blades: 14, height: 1.5, width: 0.09 });
}

/** A meadow that is short in the middle, and tall enough at its edges to lie along the surface. */
export function* dressEelgrass(plot: Plot, lie: Lie): Generator<void> {
  const { random } = plot;
  for (const clump of plot.scatter(lie, 9.5, 640, ({ x, z }) => noise(x * 0.45, 8, z * 0.45) > -0.4)) {
    const tallest = lerp(1.3, Math.min(-1.15 * clump.y, 4), smoothstep(2.5, 7.5, apart(clump, lie)));
    const colour = shaded([random.between(0.06, 0.15), 0.22, 0.04], random.between(0.5, 1.2));
    for (let blade = 0; blade < 9; blade++) {
      const length = tallest * random.between(0.45, 1);
      const path = wander(plot, {
        from: plot.jitter(0.7).setY(0).add(clump),
        toward: plot.jitter(0.2).setY(1),
        length,
        steps: plot.segments(4 + length),
        pull: point(0, -0.2, 1.5),
      });
      const paint = { colour, figure: 0.9, sway: 0.16 * length };
      addBlade(plot.leaf, paint, { path, width: (v) => 0.055 * (1 - v ** 6) });
    }
    yield;
  }
  addColumn(plot, { x: 25.5, z: -2.5, radius: 0.46, top: -1, isBroken: true });
  addColumn(plot, { x: 15, z: 6, radius: 0.46, top: -0.9 });
}

/** How far over the bed the sand lies, and where in its wave a place is, from 0 to 1. */
function sandWaveAt(lie: Lie, x: number, z: number): { rise: number; phase: number } {
  const phase = fract(z / WAVES.length + 0.45 * noise(x * 0.22, 3, z * 0.1));
  const out = apart(lie, { x, z });
  const height = lerp(WAVES.low, WAVES.high, smoothstep(4, 9, out)) * smoothstep(WAVES.reach, 11, out);
  const slope = Math.min(phase / WAVES.crest, (1 - phase) / (1 - WAVES.crest));
  return { rise: height * slope ** 1.4 + lerp(0.03, -0.2, smoothstep(11, WAVES.reach, out)), phase };
}

/** Bare sand waves, smoking at their crests, where the last of the street is sinking into them. */
export function* dressTideRip(plot: Plot, lie: Lie): Generator<void> {
  const sand = { colour: [0.38, 0.36, 0.26], figure: 0.6 } as const;
  addSheet(plot.ground, plot.segments(36), plot.segments(120), sand, ({ at, colour, grain }, u, v) => {
    const [x, z] = [lie.x + WAVES.reach * (2 * u - 1), lie.z - WAVES.reach * (2 * v - 1)];
    const { rise, phase } = sandWaveAt(lie, x, z);
    at.copy(plot.onBed(x, z)).y += rise;
    colour.multiplyScalar(phase > WAVES.crest ? 0.4 : 0.45 + 0.8 * phase);
    grain.x = 1.3;
  });
  yield;
  for (const from of ringRound(plot, lie, 1, 11, 130)) {
    const { rise, phase } = sandWaveAt(lie, from.x, from.z);
    if (Math.abs(phase - WAVES.crest) < 0.13) addSandSmoke(plot, from.setY(from.y + rise));
  }
  yield addWarden(plot, { x: -5.6, z: 19 }, EAST, -1.8);
  for (const [x, z, top] of [
    [-2, 30, -4.6],
    [4, 30, -4.6],
    [8.6, 27.5, -5],
    [-6.6, 14, -2.4],
  ])
    yield addColumn(plot, { x, z, top, radius: 0.6 });
  addArch(plot, point(-2, -4.6, 30), point(4, -4.6, 30), 0.8);
  addRubble(plot, ringRound(plot, lie, 7, 13, 10), 1.4);
  for (const foot of ringRound(plot, lie, 9, 16, 12)) yield addKelp(plot, foot, -0.55 * foot.y);
}
