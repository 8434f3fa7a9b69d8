import type { Random } from '@/maths/random';
import type { Dock } from '@/waters/types';
import { IRON, weathered } from '../paints';
import { addSheet, type Paint, type SceneryBuilder } from '../shapes/sheets';
import { beam, point, tube } from '../shapes/sweep';

export const DRIFTWOOD: Paint = { colour: [0.27, 0.205, 0.15], figure: 1.3 };
export const TARRED: Paint = { colour: [0.17, 0.125, 0.09], figure: 1.5 };
const PLANK = { pitch: 0.225, gap: 0.028, thickness: 0.045, ragged: 0.07 };
const NAIL = { size: 0.018, inset: 0.14 };

function addNail(builder: SceneryBuilder, x: number, y: number, z: number): void {
  addSheet(builder, 1, 1, IRON, ({ at }, u, v) =>
    at.set(x + (u - 0.5) * NAIL.size, y, z - (v - 0.5) * NAIL.size),
  );
}

/** Separate planks, laid across by hand and nailed at each end. */
export function addDeck(
  builder: SceneryBuilder,
  random: Random,
  { x, width, fromZ, toZ, deckHeight }: Dock,
): void {
  const middle = deckHeight - PLANK.thickness / 2;
  for (let z = fromZ + PLANK.pitch / 2; z < toZ; z += PLANK.pitch) {
    const path = [-1, 1].map((side) =>
      point(
        x + side * (width / 2 + random.between(-0.4, 1) * PLANK.ragged),
        middle + random.between(-0.005, 0.003),
        z + random.between(-0.008, 0.008),
      ),
    );
    const up = point(0, 1, random.between(-0.03, 0.03));
    const paint = weathered(DRIFTWOOD, random, 0.35);
    beam(builder, paint, { path, up, width: PLANK.pitch - PLANK.gap, thickness: PLANK.thickness });
    for (const side of [-1, 1]) {
      for (const row of [-0.05, 0.05])
        addNail(builder, x + side * (width / 2 - NAIL.inset), deckHeight + 0.005, z + row);
    }
  }
}

interface Post {
  x: number;
  z: number;
  foot: number;
  top: number;
  radius: number;
}

/** A round pile with a worn head. It has a joint at the waterline, where refraction bends it. */
export function addPost(builder: SceneryBuilder, random: Random, { x, z, foot, top, radius }: Post): void {
  const [leanX, leanZ] = [random.between(-0.025, 0.025), random.between(-0.025, 0.025)];
  const heights = [foot, Math.max(foot + 0.01, 0), top - 0.08, top - 0.02, top];
  tube(builder, weathered(TARRED, random), {
    path: heights.map((y) => point(x + leanX * (y - top), y, z + leanZ * (y - top))),
    radius: (v) => radius * (v === 1 ? 0.8 : 1.12 - 0.16 * v),
    sides: 8,
    capped: true,
    touchUp: ({ colour }, _, v) => colour.multiplyScalar(v === 1 ? 1.9 : 1),
  });
}
