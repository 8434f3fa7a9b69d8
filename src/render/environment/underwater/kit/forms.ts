import type { Vector3 } from 'three';
import { lerp, TAU } from '@/maths/scalar';
import type { Rgb } from '@/render/environment/lake/looks/types';
import { noise } from '@/render/environment/scenery/shapes/noise';
import {
  addSheet,
  type Paint,
  type SceneryBuilder,
  type Shape,
} from '@/render/environment/scenery/shapes/sheets';
import { point, tube } from '@/render/environment/scenery/shapes/sweep';
import type { Point } from '@/waters/types';
import type { Plot } from './Plot';

export const UP = point(0, 1, 0);
/** What stands in the air is built to here, so that no swell uncovers its top. */
export const OVER_THE_SWELL = 0.7;
/** In a vertex's traits, in place of being afloat. */
const TURNS_TO_THE_EYE = -1;

export const shaded = ([red, green, blue]: Rgb, share: number): Rgb => [
  red * share,
  green * share,
  blue * share,
];

/** A `touchUp` for a tube or a beam of stone or wood, whose grain would otherwise be read as its crust. */
export const crusted =
  (share: number): Shape =>
  ({ grain }) =>
    grain.set(share, 0);

interface Wandering {
  from: Vector3;
  toward: Vector3;
  length: number;
  steps: number;
  /** How much it turns at random at each step. */
  kink?: number;
  /** What turns it steadily: the current, or its own weight. */
  pull?: Vector3;
}

export function wander(plot: Plot, { from, toward, length, steps, kink = 0.1, pull }: Wandering): Vector3[] {
  const [path, heading] = [[from], toward.clone()];
  for (let step = 0; step < steps; step++) {
    path.push(path[step].clone().addScaledVector(heading.normalize(), length / steps));
    heading.add(plot.jitter(kink));
    if (pull) heading.addScaledVector(pull, 1 / steps);
  }
  return path;
}

interface Blade {
  path: readonly Vector3[];
  width: number | ((v: number) => number);
  /** Shares of the paint's sway at its foot and its tip. */
  sways?: readonly [foot: number, tip: number];
  /** Multiplies its colour along its length. */
  shade?: (v: number) => number;
}

/** A strip that turns to face any eye, for `leaf` or `glow`: a blade, a stem, a twig or a thread, at two triangles a joint. */
export function addBlade(
  builder: SceneryBuilder,
  paint: Paint,
  { path, width, sways = [0, 1], shade }: Blade,
): void {
  const [first, rows] = [builder.count, path.length - 1];
  const swayAt = (v: number): number => (paint.sway ?? 0) * lerp(...sways, v * v);
  addSheet(builder, 1, rows, paint, ({ at, colour, grain }, u, v) => {
    if (shade) colour.multiplyScalar(shade(v));
    at.copy(path[Math.round(v * rows)]).x += (u - 0.5) * (typeof width === 'number' ? width : width(v));
    grain.x = 2 * u - 1;
  });
  for (let row = 0; row <= rows; row++) {
    const along = path[Math.min(row + 1, rows)]
      .clone()
      .sub(path[Math.max(row - 1, 0)])
      .normalize();
    for (const vertex of [first + 2 * row, first + 2 * row + 1]) {
      builder.set('normal', vertex, along);
      builder.set('traits', vertex, [
        paint.glow ?? 0,
        swayAt(row / rows),
        TURNS_TO_THE_EYE,
        paint.figure ?? 1,
      ]);
    }
  }
}

interface Stone {
  at: Vector3;
  radius: number;
  /** Its height, as a share of its width. */
  squash?: number;
  crust?: number;
}

/** A pebble or a boulder, dark where it meets the ground. */
export function addStone(
  plot: Plot,
  paint: Paint,
  { at: centre, radius, squash = 0.68, crust = 0.6 }: Stone,
): void {
  const seed = plot.random.between(0, 16);
  const sides = Math.max(5, plot.segments(Math.min(6 + 13 * radius, 22)));
  addSheet(plot.stone, sides, Math.ceil(sides * 0.55), paint, ({ at, colour, grain }, u, v) => {
    at.setFromSphericalCoords(1, (1 - v) * 2.6, u * TAU);
    const lump =
      noise(at.x * 1.2 + seed, at.y * 1.2, at.z * 1.2) + 0.4 * noise(at.x * 3, at.y * 3 + seed, at.z * 3);
    at.multiplyScalar(radius * (1 + 0.3 * lump)).y *= squash;
    at.add(centre);
    colour.multiplyScalar(0.15 + v);
    grain.x = crust;
  });
}

interface Pillar extends Point {
  /** Its height in the world. Without one it goes up through the surface. */
  top?: number;
  sides: number;
  /** Given the angle round it, and the metres over the bed and the height in the world there. */
  radiusAt: (angle: number, rise: number, y: number) => number;
  /** Metres between its rows. */
  spacing?: number;
  crust?: number;
}

/** Anything that stands upright on the bed: a stack, a column, a post or a trunk. Its hollows are shaded. */
export function addPillar(plot: Plot, builder: SceneryBuilder, paint: Paint, pillar: Pillar): void {
  const { x, z, top = OVER_THE_SWELL, sides, radiusAt, spacing = 0.7, crust = 0.7 } = pillar;
  const bed = plot.bedY(x, z);
  const around = Array.from({ length: 8 }, (_, step) => (step * TAU) / 8);
  const girthAt = (rise: number, y: number): number =>
    around.reduce((sum, angle) => sum + radiusAt(angle, rise, y), 0) / 8;
  // On a slope it goes down to the lowest ground that it touches.
  const reach = 1.2 * girthAt(0, bed);
  const foot =
    Math.min(
      bed,
      ...around.map((angle) => plot.bedY(x + reach * Math.sin(angle), z + reach * Math.cos(angle))),
    ) - 0.3;
  const rows = plot.segments((top - foot) / spacing + 1);
  let girth = 0;
  addSheet(builder, sides, rows + 1, paint, ({ at, colour, grain }, u, v) => {
    const row = Math.round(v * (rows + 1));
    const y = lerp(foot, top, Math.min(row / rows, 1) ** 1.25);
    const rise = Math.max(y - bed, 0);
    if (u === 0) girth = girthAt(rise, y);
    const radius = radiusAt((u % 1) * TAU, rise, y);
    at.setFromCylindricalCoords(row > rows ? 0 : radius, u * TAU, y);
    at.set(at.x + x, y, at.z + z);
    colour.multiplyScalar(Math.min((radius / girth) ** 3, 1.4) * Math.min(0.45 + rise, 1));
    grain.x = crust;
  });
}

interface Limb extends Omit<Wandering, 'steps'> {
  radius: number;
  /** How many times over it branches. */
  forks?: number;
}

/** A bough, a root or a sunken stick. Returns its path. */
export function addLimb(plot: Plot, paint: Paint, { radius, forks = 0, ...course }: Limb): Vector3[] {
  const path = wander(plot, { kink: 0.35, ...course, steps: plot.segments(5 + 2 * forks) });
  const sides = Math.max(3, plot.segments(4 + 20 * Math.min(radius, 0.4)));
  tube(plot.wood, paint, { path, sides, radius: (v) => radius * (1 - 0.9 * v), touchUp: crusted(0.6) });
  for (let twig = 1; twig <= (forks ? 3 : 0); twig++) {
    addLimb(plot, paint, {
      from: path[Math.floor((twig * path.length) / 4.5)],
      toward: plot.jitter(1.5).add(course.toward),
      length: course.length / 2,
      radius: radius * (0.6 - 0.11 * twig),
      forks: forks - 1,
    });
  }
  return path;
}

/** A fluted trunk with a flared foot and roots. With a `top` under water it is a stump. */
export function addTrunk(
  plot: Plot,
  paint: Paint,
  { x, z, radius, top }: Point & { radius: number; top?: number },
): void {
  function radiusAt(angle: number, rise: number, y: number): number {
    const flute = noise(Math.cos(angle) * 2.6 + x, y * 0.25, Math.sin(angle) * 2.6 + z);
    const burl = noise(Math.cos(angle) + z, y * 0.45, Math.sin(angle) + x);
    const buttress = Math.exp(-rise / (1.7 * radius)) * (0.45 + 0.5 * Math.sin(2.5 * angle + x) ** 4);
    return radius * (0.8 + 0.2 * flute + 0.15 * burl + buttress * (1 + 0.6 * flute));
  }
  addPillar(plot, plot.wood, paint, {
    x,
    z,
    top,
    radiusAt,
    sides: plot.segments(20),
    spacing: 0.7,
    crust: 0.6,
  });
  const bed = plot.bedY(x, z);
  const height = (top ?? 0) - bed;
  for (let snag = Math.floor(height / 3); snag > 0; snag--) {
    const toward = point(0, 0, 0).setFromCylindricalCoords(1, plot.random.between(0, TAU), 0.45);
    const from = point(x, bed + height * plot.random.between(0.35, 0.85), z);
    const length = radius + plot.random.between(0.8, 2.4);
    addLimb(plot, paint, { from, toward, length, radius: 0.2 * radius, forks: snag % 2 });
  }
  for (let root = plot.segments(6); root > 0; root--) {
    const toward = point(0, 0, 0).setFromCylindricalCoords(1, plot.random.between(0, TAU), -0.55);
    const from = plot
      .onBed(x + 0.7 * radius * toward.x, z + 0.7 * radius * toward.z)
      .addScaledVector(UP, 0.8 * radius);
    addLimb(plot, paint, {
      from,
      toward,
      length: 2.6 * radius,
      radius: 0.26 * radius,
      kink: 0.25,
      pull: point(0, 0.5, 0),
    });
  }
}
