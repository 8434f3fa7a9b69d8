// The bed's grid is too coarse for a sheer face, so each cliff is clad in a sheet of its own, and planted.
import type { Vector3 } from 'three';
import { fract, lerp, smoothstep } from '@/maths/scalar';
import { noise } from '@/render/environment/scenery/shapes/noise';
import { addSheet } from '@/render/environment/scenery/shapes/sheets';
import { point } from '@/render/environment/scenery/shapes/sweep';
import type { Point } from '@/waters/types';
import { fromNearestLie } from '../../kit/around';

import { UP } from '../../kit/forms';
import type { Plot } from '../../kit/Plot';
import { addSchool } from '../../kit/shoals';
import {
  addBarrel,
  addBrain,
  addKnoll,
  addPipes,
  addSeaFan,
  addSeaWhips,
  addShelves,
  addStaghorn,
  addTable,
  HARD_COLOURS,
  SOFT_COLOURS,
} from './growths';

/** The height at which a cliff is traced, and the metres in and out from there to its lip and its foot. */
const CONTOUR = { y: -7, lip: -2.3, foot: 3.2 };
/** Metres between a cliff's vertices, on high. */
const GRID = 0.35;

interface Station {
  at: Vector3;
  /** Level, and toward the open water. */
  out: Vector3;
}

export interface Cliff {
  /** Near its left end, as seen from the water. */
  from: Point;
  length: number;
  /** It ends early where this first holds. */
  until?: (at: Point) => boolean;
  /** The face never falls back behind these metres from the contour, so that a bowl becomes a shaft. */
  sheerAt?: number;
  /** The heights, from 0 at its foot to 1 at its lip, of ledges that overhang. */
  eaves?: readonly number[];
}

export interface Hold extends Station {
  /** From 0 at the foot to 1 at the lip. */
  height: number;
  relief: number;
}

/** The metres out from a station at which the bed is at a height. */
function reachAt(plot: Plot, { at, out }: Station, y: number): number {
  let [inner, outer] = [CONTOUR.lip, CONTOUR.foot];
  for (let step = 0; step < 8; step++) {
    const middle = (inner + outer) / 2;
    if (plot.bedY(at.x + middle * out.x, at.z + middle * out.z) > y) inner = middle;
    else outer = middle;
  }
  return outer;
}

function traceContour(plot: Plot, { from, length }: Cliff, steps: number): Station[] {
  const at = point(from.x, 0, from.z);
  return Array.from({ length: steps + 1 }, () => {
    const fall = (east: number, south: number): number =>
      plot.bedY(at.x - east, at.z - south) - plot.bedY(at.x + east, at.z + south);
    const out = point(fall(1.2, 0), 0, fall(0, 1.2)).normalize();
    const station = { at: at.addScaledVector(out, reachAt(plot, { at, out }, CONTOUR.y)).clone(), out };
    at.addScaledVector(point(out.z, 0, -out.x), length / steps);
    return station;
  });
}

/** Ledges, buttresses and knobs, from 0 in a hollow to about 1. A ledge is flat on top, where it takes the moon, and undercut. */
function reliefAt({ x, y, z }: Vector3): number {
  const bedding = fract(0.42 * y + 0.9 * noise(x * 0.35, y * 0.15, z * 0.35));
  const ledge =
    Math.min(bedding / 0.7, (1 - bedding) / 0.3) * smoothstep(-0.5, 0.2, noise(x * 0.5, y * 0.4, z * 0.5));
  const buttress = smoothstep(-0.4, 0.5, noise(x * 0.45, y * 0.12, z * 0.45));
  return 0.6 * ledge + 0.35 * buttress + 0.45 * Math.abs(noise(x * 1.1, y * 1.3, z * 1.1));
}

/** The face's vertices, column by column from the foot up. */
function* surveyCliff(plot: Plot, cliff: Cliff, thickness: number): Generator<void, Hold[][]> {
  const [columns, rows] = [plot.segments(cliff.length / GRID), plot.segments(15 / GRID)];
  const face: Hold[][] = [];
  for (const [column, station] of traceContour(plot, cliff, columns).entries()) {
    const { out } = station;
    const along = (metres: number): Vector3 => station.at.clone().addScaledVector(out, metres);
    const [foot, lip] = [along(CONTOUR.foot), along(CONTOUR.lip)].map(({ x, z }) => plot.bedY(x, z));
    const isLast = column === columns || cliff.until?.(station.at);
    const isEnd = column === 0 || isLast;
    face.push(
      Array.from({ length: rows + 1 }, (_, row) => {
        const height = row / rows;
        // Its top and its ends are tucked into the bed.
        if (row === rows) return { at: along(CONTOUR.lip - 0.3).setY(lip - 0.1), out, height, relief: 1 };
        const y = lerp(foot - 0.3, lip, row / (rows - 1));
        const at = along(Math.max(reachAt(plot, station, y), cliff.sheerAt ?? CONTOUR.lip)).setY(y);
        const eave = (cliff.eaves ?? []).reduce(
          (sum, up) => sum + Math.exp(-(((height - up) / 0.035) ** 2)),
          0,
        );
        const relief = reliefAt(at) + 1.1 * eave;
        at.addScaledVector(out, isEnd ? -0.4 : thickness * (0.08 + relief)).y += 0.12 * noise(at.x, y, at.z);
        return { at, out, height, relief };
      }),
    );
    if (isLast) break;
    yield;
  }
  return face;
}

/** Places on a face that is left as the bed has it. */
export function* holdsOn(plot: Plot, cliff: Cliff): Generator<void, Hold[]> {
  return (yield* surveyCliff(plot, cliff, 0)).flat();
}

/** Returns places on its face, about evenly spread. */
export function* cladCliff(plot: Plot, cliff: Cliff): Generator<void, Hold[]> {
  const face = yield* surveyCliff(plot, cliff, 1);
  const [columns, rows] = [face.length - 1, face[0].length - 1];
  addSheet(plot.stone, columns, rows, plot.set.rock, (vertex, u, v) => {
    const { at, relief } = face[Math.round(u * columns)][Math.round(v * rows)];
    const shade = smoothstep(0.15, 0.85, relief);
    vertex.at.copy(at);
    vertex.colour.multiplyScalar(lerp(0.12, 1.5, shade));
    vertex.grain.x = lerp(0.25, 0.95, shade);
  });
  return face.flat();
}

/** Each growth, its largest size, how common it is at the foot and at the lip, and whether it is soft. */
const GROWTHS = [
  { grow: addSeaFan, size: 1.7, foot: 2.6, lip: 1.6, soft: true },
  { grow: addSeaWhips, size: 1.1, foot: 2, lip: 0.4, soft: true },
  { grow: addPipes, size: 1.1, foot: 0.6, lip: 0.25, soft: true },
  { grow: addBarrel, size: 1.3, foot: 0.8, lip: 0.1, soft: false },
  { grow: addShelves, size: 1.1, foot: 0.3, lip: 0.6, soft: false },
  { grow: addTable, size: 1.2, foot: 0.5, lip: 1.2, soft: false },
  { grow: addStaghorn, size: 0.9, foot: 1, lip: 1.8, soft: false },
  { grow: addBrain, size: 1, foot: 0.4, lip: 1.4, soft: false },
  { grow: addKnoll, size: 1.5, foot: 1.8, lip: 1.5, soft: false },
];

/** Growth crowds the faces that a lie looks onto. Far ones get only what shows in outline. */
export function* plantCliff(plot: Plot, holds: readonly Hold[], onHigh: number): Generator<void> {
  const { random } = plot;
  for (let left = plot.segments(onHigh); left > 0; left--) {
    // Growth wants the light and the current, so of two places it takes the one that stands further out.
    const [one, other] = [random.pick(holds), random.pick(holds)];
    const { at, out, height } = one.relief > other.relief ? one : other;
    const away = fromNearestLie(plot, at);
    if (!random.chance(lerp(1, 0.025, smoothstep(7, 13, away)) * lerp(0.6, 1, smoothstep(4, 5.5, away))))
      continue;
    const kind =
      away > 13 ? GROWTHS[0] : random.pickWeighted(GROWTHS, ({ foot, lip }) => lerp(foot, lip, height));
    // Close to the lure's own fall, nothing may be large enough to hide a fish.
    const size = Math.min(kind.size * random.between(0.55, 1), 0.3 * away, -0.7 * at.y);
    const colour = random.pick(kind.soft ? SOFT_COLOURS : HARD_COLOURS);
    yield kind.grow(plot, at, out.clone().addScaledVector(UP, 0.9).normalize(), size, colour);
  }
}

/** A cloud of tiny orange fish that never leaves its patch of reef. */
export function addAnthias(plot: Plot, centre: Vector3): void {
  addSchool(plot, {
    centre,
    radii: [0.5, 0.5],
    count: 115,
    length: 0.11,
    colour: [1.6, 0.45, 0.08],
    glow: 0.45,
    depth: 1.6,
    spread: 1.5,
    strung: 0.8,
    speed: 0.12,
  });
}
