// The forest's lies, as the skiff sees them. The set below carries on from the same places.
import type { Vector3 } from 'three';
import { GOLDEN_ANGLE, TAU } from '@/maths/scalar';
import type { Point } from '@/waters/types';
import { weathered } from '../paints';
import { noise } from '../shapes/noise';
import type { Paint } from '../shapes/sheets';
import { point, trace, tube } from '../shapes/sweep';
import type { Site } from '../Site';
import { addRaft, type Raft } from './rafts';

const WET_BARK: Paint = { colour: [0.17, 0.15, 0.12], figure: 2.4 };
const DUCKWEED = { rafts: 120, reach: 6.8, lane: 0.11 };

export const FALLEN_TRUNK = { butt: point(17.5, 1.9, -22.5), crown: point(21.8, -6.4, -9.5), radius: 0.72 };

/** Where each loop of root leaves the water and goes back in. They keep close to trunks and the altar, out of the skiff's way. */
export const ROOT_KNEES: (readonly [Vector3, Vector3])[] = [
  [-4, -29.2, -1.9, -29.9],
  [-1.2, -30.4, 0.5, -31.6],
  [-6.6, -30.6, -5.2, -29.4],
  [-7.6, -26.6, -6.2, -25],
  [3.6, -25.2, 2.6, -26.8],
  [3.4, -23, 4.2, -21.2],
  [-4.4, -17.6, -3.2, -19.2],
].map(([x, z, toX, toZ]) => [point(x, -0.3, z), point(toX, -0.3, toZ)]);

/** A carpet of overlapping rafts, with lanes of open water wandering through it. */
export function duckweedOn(lie: Point): Raft[] {
  return Array.from({ length: DUCKWEED.rafts }, (_, index) => {
    const share = Math.sqrt(index / DUCKWEED.rafts);
    const x = lie.x + DUCKWEED.reach * share * Math.sin(index * GOLDEN_ANGLE);
    const z = lie.z + DUCKWEED.reach * share * Math.cos(index * GOLDEN_ANGLE);
    return { x, z, radius: 0.95 - 0.45 * share ** 4 };
  }).filter(({ x, z }) => Math.abs(noise(x * 0.25, 4, z * 0.25)) > DUCKWEED.lane);
}

function addFallenTrunk({ builders: { timber } }: Site): void {
  const { butt, crown, radius } = FALLEN_TRUNK;
  const along = (share: number): Vector3 => butt.clone().lerp(crown, share);
  tube(timber, WET_BARK, {
    path: trace(4, (v) => along(0.45 * v - 0.04)),
    sides: 8,
    radius: (v, u) => radius * (1 - 0.3 * v) * (1 + 0.2 * noise(4 * v, 2 * Math.cos(u * TAU), 2 * u)),
    capped: true,
  });
  for (const [share, east, up] of [
    [0.1, 1.6, 2.4],
    [0.2, -1.2, 2.6],
    [0.3, 1.4, 2.2],
    [0.38, -0.4, 2.3],
  ]) {
    const path = trace(3, (v) => along(share).add(point(east * v ** 0.6, up * v, 0.9 * v * v)));
    tube(timber, WET_BARK, { path, sides: 4, radius: (v) => 0.15 * (1 - v) });
  }
}

export function addForestLies(site: Site): void {
  const { timber, leaves } = site.builders;
  addFallenTrunk(site);
  for (const [index, [from, to]] of ROOT_KNEES.entries()) {
    const height = 0.85 + 0.22 * (index % 3);
    const path = trace(site.segments(9), (v) =>
      from
        .clone()
        .lerp(to, v)
        .add(point(0.2 * noise(index, 3 * v, 0), height * Math.sin(v ** 0.8 * Math.PI), 0)),
    );
    tube(timber, WET_BARK, { path, sides: site.segments(7), radius: (v) => 0.22 - 0.08 * v });
  }
  const rafts = site.water.lies.filter(({ id }) => id === 'duckweed').flatMap(duckweedOn);
  for (const [index, raft] of rafts.entries()) {
    const paint = weathered({ colour: [0.1, 0.18, 0.04], figure: 0.9 }, site.randomAt(raft.x, raft.z), 0.45);
    addRaft(leaves, paint, raft, site.segments(16), 0.02 + 0.004 * (index % 7));
  }
}
