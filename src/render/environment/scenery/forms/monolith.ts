import type { Vector3 } from 'three';
import type { Random } from '@/maths/random';
import { smoothstep, TAU } from '@/maths/scalar';
import type { Obstacle } from '@/waters/types';
import { addSheet, type Paint, type SceneryBuilder } from '../shapes/sheets';
import { point } from '../shapes/sweep';
import type { Site } from '../Site';

/** The colour is that of the fire inside it. */
const OBSIDIAN: Paint = { colour: [0.9, 0.3, 0.06], figure: 0.07 };
const FOOT = -3;
const FIRE_HEIGHT = 0.3;
const ROWS = 5;
const OUTRIDERS = 9;
const SPLINTERS = 7;

interface Shard {
  base: Vector3;
  tip: Vector3;
  radius: number;
  faces: number;
  /** Where it ends below, if it hangs in the air rather than standing in the water. */
  keel?: Vector3;
  sway?: number;
}

function addShard(
  builder: SceneryBuilder,
  random: Random,
  { base, tip, radius, faces, keel, sway }: Shard,
): void {
  const height = tip.y - base.y;
  const start = random.between(0, TAU);
  const edges = Array.from({ length: faces }, (_, face) => {
    const out = point(0, 0, 0).setFromCylindricalCoords(
      radius,
      start + ((face + random.between(-0.25, 0.25)) / faces) * TAU,
      0,
    );
    const low = base.clone().add(out);
    const shoulder = base
      .clone()
      .lerp(tip, random.between(0.55, 0.88))
      .addScaledVector(out, random.between(0.5, 0.66));
    return [keel ?? low.clone().setY(FOOT), low, shoulder, tip];
  });
  edges.forEach((left, face) => {
    const right = edges[(face + 1) % faces];
    for (let part = 0; part < left.length - 1; part++) {
      addSheet(builder, 1, part === 1 && !keel ? ROWS : 1, { ...OBSIDIAN, sway }, (vertex, u, v) => {
        const edge = u === 0 ? left : right;
        const { y } = vertex.at.lerpVectors(edge[part], edge[part + 1], v);
        vertex.grain.set(2 * u - 1, y - base.y - height * 0.3);
        vertex.glow = keel ? 0.3 : smoothstep(height * FIRE_HEIGHT + 1, -1, y) * smoothstep(FOOT, 0, y);
      });
    }
  });
}

/** A blade of black glass with fire in its foot. Lesser shards fill out its circle, and splinters hang in the air about it. */
export function addMonolith(site: Site, { x, z, radius, height }: Obstacle): void {
  const { glass } = site.builders;
  const random = site.randomAt(x, z);
  const around = (reach: number, bearing: number, y: number): Vector3 =>
    point(x + reach * Math.sin(bearing), y, z + reach * Math.cos(bearing));

  const tip = around(radius * 0.55, random.between(0, TAU), height);
  addShard(glass, random, { base: point(x, 0, z), tip, radius: radius * 0.8, faces: 6 });
  for (let shard = 0; shard < OUTRIDERS; shard++) {
    const bearing = ((shard + random.next() * 0.6) / OUTRIDERS) * TAU;
    const tall = height * (0.08 + 0.4 * random.next() ** 2);
    const outrider = {
      base: around(radius * 0.7, bearing, 0),
      tip: around(radius * 0.8 + tall * 0.16, bearing, tall),
    };
    addShard(glass, random, { ...outrider, radius: radius * random.between(0.24, 0.36), faces: 5 });
  }
  for (let splinter = 0; splinter < SPLINTERS * (radius / 4); splinter++) {
    const base = around(
      radius * random.between(1.3, 2.1),
      random.between(0, TAU),
      random.between(5, 5 + height * 0.45),
    );
    const axis = point(random.between(-0.2, 0.2), 1, random.between(-0.2, 0.2)).multiplyScalar(
      random.between(0.6, 2),
    );
    const ends = { tip: base.clone().add(axis), keel: base.clone().addScaledVector(axis, -0.7) };
    addShard(glass, random, { base, ...ends, radius: axis.y * 0.2, faces: 4, sway: 0.1 });
  }
}
