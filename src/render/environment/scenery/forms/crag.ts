import type { Vector3 } from 'three';
import type { Random } from '@/maths/random';
import { clamp, lerp, TAU } from '@/maths/scalar';
import type { Obstacle } from '@/waters/types';
import { weathered } from '../paints';
import { addSheet, type Paint, type Vertex } from '../shapes/sheets';
import { noise } from '../shapes/noise';
import type { Site } from '../Site';
import { footOf } from './boulder';

/** A kind of upright rock. */
export interface Crag {
  paint: Paint;
  /** Its width as a share of the obstacle's, at even steps from the waterline to the summit. */
  outline: readonly number[];
  /** Shares of its radius: how deep its gullies run, how far its beds step in and out, and how far its top leans. */
  gullies: number;
  ledges: number;
  lean: number;
  /** Metres from one bed of rock to the next. */
  bedding: number;
  /** Columns and rows on high. */
  mesh: readonly [number, number];
  /** Given each vertex once it is placed, to grow things on it. */
  growth: (vertex: Vertex) => void;
}

const FACES = 7;
const ROWS_UNDER_WATER = 2;

/** The outline of a block split along its joints: how far it reaches at each bearing. */
export function jointedPlan(random: Random): (bearing: number, height: number) => number {
  const faces = Array.from({ length: FACES }, (_, face) => ({
    bearing: ((face + random.between(-0.3, 0.3)) / FACES) * TAU,
    reach: random.between(0.86, 0.98),
    /** Above this share of the height, the face has fallen away by `setback`. */
    shoulder: random.between(0.25, 1.1),
    setback: random.between(0.1, 0.3),
  }));
  return (bearing, height) => {
    let nearest = 0.92;
    for (const face of faces) {
      const reach = face.reach - face.setback * clamp((height - face.shoulder) * 14);
      nearest = Math.max(nearest, Math.cos(bearing - face.bearing) / reach);
    }
    return 1 / nearest;
  };
}

function widthAt(outline: Crag['outline'], height: number): number {
  const step = clamp(height) * (outline.length - 1);
  return lerp(outline[Math.floor(step)], outline[Math.ceil(step)], step % 1);
}

/** Builds it, and returns the points of its surface that are level enough to stand on. */
export function addCrag(site: Site, obstacle: Obstacle, crag: Crag): Vector3[] {
  const { x, z, radius, height } = obstacle;
  const random = site.randomAt(x, z);
  const plan = jointedPlan(random);
  const [leanX, leanZ] = [random.between(-1, 1), random.between(-1, 1)].map(
    (way) => way * crag.lean * radius,
  );
  const [columns, rows] = crag.mesh.map((onHigh) => site.segments(onHigh));
  const foot = footOf(site, obstacle);
  const summit: Vector3[] = [];

  addSheet(
    site.builders.stone,
    columns,
    rows + ROWS_UNDER_WATER + 2,
    weathered(crag.paint, random, 0.15),
    (vertex, u, v) => {
      const row = Math.round(v * (rows + ROWS_UNDER_WATER + 2)) - ROWS_UNDER_WATER;
      const up = clamp(row / rows) ** 1.15;
      const inward = Math.max(row - rows, 0) / 2;
      const y = row < 0 ? foot * (row / ROWS_UNDER_WATER) ** 2 : up * height;
      const [east, south] = [Math.sin(u * TAU), Math.cos(u * TAU)];
      const gully =
        Math.abs(noise(east * 2.3 + x, y / (radius * 2.5), south * 2.3 + z)) +
        0.6 * Math.abs(noise(east * 5.5 + z, y / radius, south * 5.5 + x)) -
        0.5;
      const ledge = noise(east * 0.8 + x, y / crag.bedding + east * 0.7, south * 0.8);
      const rough = 1 + crag.gullies * gully + crag.ledges * ledge;
      const reach = radius * widthAt(crag.outline, up) * plan(u * TAU, up) * rough * (1 - inward);
      const crown =
        Math.min(radius, height) *
        (0.14 * inward +
          0.3 * up ** 4 * noise(((east * reach) / radius) * 2 + z, 3, ((south * reach) / radius) * 2));
      vertex.at.set(x + east * reach + leanX * up * up, y + crown, z + south * reach + leanZ * up * up);
      vertex.colour.multiplyScalar(clamp(1 + 1.2 * gully + 0.35 * ledge, 0.3, 1.4));
      crag.growth(vertex);
      if (inward === 0.5 || row === rows) summit.push(vertex.at.clone());
    },
  );
  return summit;
}
