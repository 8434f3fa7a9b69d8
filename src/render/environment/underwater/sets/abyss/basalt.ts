import { Color, type Vector3 } from 'three';
import { lerp, smoothstep, TAU } from '@/maths/scalar';
import { noise } from '@/render/environment/scenery/shapes/noise';
import { addSheet } from '@/render/environment/scenery/shapes/sheets';
import { point } from '@/render/environment/scenery/shapes/sweep';
import type { Point } from '@/waters/types';
import { shaded } from '../../kit/forms';
import { LIVING } from '../../kit/livingLight';
import type { Plot } from '../../kit/Plot';
import { addLight } from '../../kit/specks';

/** The steps across the lattice to the column beyond each face. */
const NEIGHBOURS = [
  [1, 0],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [0, -1],
  [1, -1],
];
const EMBER = new Color(0.5, 0.06, 0.008);
/** The tallest piece of a face. The water's veil is only worked out at its corners. */
const COURSE = 3.5;

interface Field extends Point {
  reach: number;
  /** Of one column. */
  radius: number;
  /** Metres that a column there stands over the bed. There is none where that is 0 or less. */
  heightAt: (x: number, z: number) => number;
  /** How brightly the fire below lights their feet. */
  fire?: number;
  /** The share of them that have a colony of light along their brim. */
  lamps?: number;
}

/** Columns packed side by side. Only what stands clear of its neighbours is built. */
export function* addBasalt(
  plot: Plot,
  { x, z, reach, radius, heightAt, fire = 0, lamps = 0 }: Field,
): Generator<void> {
  const { random, stone, set } = plot;
  const span = Math.ceil(reach / (1.5 * radius));
  const columns = new Map<string, { cell: number[]; top: Vector3 }>();
  for (let across = -span; across <= span; across++) {
    for (let down = -span; down <= span; down++) {
      const top = plot.onBed(x + Math.sqrt(3) * radius * (across + down / 2), z + 1.5 * radius * down);
      const height = Math.hypot(top.x - x, top.z - z) < reach ? heightAt(top.x, top.z) : 0;
      if (height > 0)
        columns.set([across, down].join(), { cell: [across, down], top: top.setY(top.y + height) });
    }
  }
  for (const { cell, top } of columns.values()) {
    const paint = { colour: shaded(set.rock.colour, random.between(0.5, 1.4)), figure: 0.4 / radius };
    const [bed, tilt] = [plot.bedY(top.x, top.z), plot.jitter(0.3).setY(0)];
    const corners = NEIGHBOURS.map((_, corner) => {
      const angle = ((corner - 0.5) * TAU) / 6;
      const at = point(Math.cos(angle), 0, Math.sin(angle)).multiplyScalar(radius);
      at.setY(at.dot(tilt)).add(top);
      // Neighbours share the warp, so that the columns differ and still fit.
      const [east, south] = [(0.6 * at.x) / radius, (0.6 * at.z) / radius];
      return at.add(point(noise(east, 1, south), 0, noise(east, 9, south)).multiplyScalar(0.45 * radius));
    });
    NEIGHBOURS.forEach(([across, down], face) => {
      const beyond = columns.get([cell[0] + across, cell[1] + down].join());
      const foot = beyond ? beyond.top.y - 0.5 * radius : bed - 0.5;
      if (foot >= top.y) return;
      const rows = Math.ceil((top.y - foot) / COURSE) + Number(fire > 0 && !beyond);
      addSheet(stone, 1, rows, paint, (vertex, u, v) => {
        const corner = corners[(face + 1 - u) % 6];
        const { y } = vertex.at.copy(corner).setY(lerp(foot, corner.y, v ** 1.6));
        const heat =
          (beyond ? 0 : fire) *
          smoothstep(0.6, -0.2, y - bed) *
          smoothstep(0.15, 0.5, noise(corner.x * 1.3, 4, corner.z * 1.3));
        vertex.colour.multiplyScalar(0.55 + 0.45 * v).lerp(EMBER, Math.min(1.5 * heat, 1));
        vertex.glow = 0.6 * heat;
        vertex.grain.x = 0.3;
      });
    });
    addSheet(stone, 6, 1, paint, ({ at, grain }, u, v) => {
      at.copy(v ? top : corners[(6 - Math.round(6 * u)) % 6]);
      grain.x = 0.8;
    });
    if (random.chance(lamps))
      for (const corner of corners)
        addLight(plot, corner.clone().lerp(top, -0.08), random.between(0.012, 0.04), LIVING.ice, 0.7);
    yield;
  }
}

/** A steeple of columns, ragged at its shoulders. */
export function addBasaltTower(plot: Plot, { x, z }: Point, height: number, fire = 0): Generator<void> {
  const reach = 1.1 + 0.2 * height;
  function heightAt(east: number, south: number): number {
    const inward = 1 - Math.hypot(east - x, south - z) / reach;
    return height * (0.08 + inward ** 1.3) * plot.random.between(0.6, 1.1);
  }
  return addBasalt(plot, { x, z, reach, radius: 0.3 + 0.025 * height, heightAt, fire });
}
