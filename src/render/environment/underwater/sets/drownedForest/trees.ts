import type { Vector3 } from 'three';
import { GOLDEN_ANGLE, lerp, smoothstep, TAU } from '@/maths/scalar';
import { noise } from '@/render/environment/scenery/shapes/noise';
import { addSheet, type Paint } from '@/render/environment/scenery/shapes/sheets';
import { point, trace, tube } from '@/render/environment/scenery/shapes/sweep';
import type { Point } from '@/waters/types';
import { fromNearestLie, outward } from '../../kit/around';
import { addLimb, crusted, OVER_THE_SWELL } from '../../kit/forms';
import type { Plot } from '../../kit/Plot';
import { addStrands, type Strands } from '../../kit/strands';

export const BARK: Paint = { colour: [0.17, 0.125, 0.08], figure: 0.62 };
/** It trails sideways, as nothing that hung in air would. */
export const BEARD: Strands = {
  colour: [0.075, 0.1, 0.022],
  length: 2.6,
  width: 0.085,
  drift: point(-0.7, -0.1, 0.9),
};
/** The work that a tree gets, by the metres within which it stands of a lie's middle. */
const DETAILS = [
  { within: 9, sides: 28, rows: 22, roots: 10, boughs: 0.5, forks: 1, strands: 18 },
  { within: 14, sides: 14, rows: 12, roots: 4, boughs: 0.35, forks: 1, strands: 5 },
  { within: Infinity, sides: 10, rows: 8, roots: 0, boughs: 0.3, forks: 0, strands: 0 },
];

export interface Tree extends Point {
  /** Of its bole. */
  radius: number;
  /** The height in the world at which it is broken off. Without one it goes up through the surface. */
  top?: number;
  /** Its radius at the surface, where a cypress swells. */
  collar?: number;
}

/** A knotted length of wood, tapering along its path. */
export function addLog(plot: Plot, path: readonly Vector3[], butt: number, tip: number): void {
  const knots = path[0].distanceTo(path[path.length - 1]) * 1.3;
  tube(plot.wood, BARK, {
    path,
    sides: Math.max(plot.segments(5 + 12 * butt), 4),
    radius: (v, u) =>
      lerp(butt, tip, v) * (1 + 0.3 * noise(v * knots, 1.5 * Math.cos(u * TAU), 1.5 * Math.sin(u * TAU))),
    capped: tip > 0.12,
    touchUp: crusted(0.6),
  });
}

/** A root that leaves its tree level, and bows down into the bed. Returns its path. */
export function addRoot(plot: Plot, from: Vector3, to: Point, radius: number): Vector3[] {
  const foot = plot.onBed(to.x, to.z).add(point(0, -0.2, 0));
  const [span, seed] = [from.distanceTo(foot), plot.random.between(0, 16)];
  const path = trace(plot.segments(5 + 1.2 * span), (v) => {
    const knot = (axis: number): number => 0.09 * span * Math.sin(v * Math.PI) * noise(seed, v * 4, axis);
    return from
      .clone()
      .lerp(foot, v ** 0.9)
      .setY(lerp(from.y, foot.y, v ** 1.7))
      .add(point(knot(1), knot(5), knot(9)));
  });
  addLog(plot, path, radius, 0.35 * radius);
  return path;
}

/** A drowned cypress: a fluted bole on a skirt of roots, with bare boughs that trail weed. */
export function addTree(plot: Plot, tree: Tree): void {
  const { x, z, radius, top = OVER_THE_SWELL, collar = radius } = tree;
  const random = plot.randomAt(x, z);
  const detail = DETAILS.find(({ within }) => fromNearestLie(plot, tree) < within) ?? DETAILS[2];
  const bed = plot.bedY(x, z);
  const foot = bed - 0.3 - 3 * radius * Math.sqrt(1 - plot.bedNormal(tree).y ** 2);
  const isBroken = top < 0;
  // One that goes through the surface must meet its upper half there.
  const lean = outward(random.between(0, TAU), isBroken ? random.between(0.02, 0.16) : 0);
  const spine = (y: number): Vector3 =>
    point(noise(x, y * 0.22, z), 0, noise(z, y * 0.22, x))
      .multiplyScalar(0.4 * smoothstep(0, -3, y))
      .addScaledVector(lean, y - bed)
      .add(point(x, y, z));

  const [sides, rows] = [plot.segments(detail.sides), plot.segments(detail.rows)];
  addSheet(plot.wood, sides, rows + 1, BARK, ({ at, colour, grain }, u, v) => {
    const row = Math.round(v * (rows + 1));
    const [east, south] = [Math.cos(u * TAU), Math.sin(u * TAU)];
    const splinter = isBroken && row === rows ? 2.2 * radius * noise(4 * east + x, 3, 4 * south + z) : 0;
    const y = row > rows ? top - radius : lerp(foot, top, (row / rows) ** 1.3) + splinter;
    const rise = Math.max(y - bed, 0);
    const flute = noise(2.6 * east + x, y * 0.25, 2.6 * south + z) + 0.4 * noise(x, y * 1.1, south);
    const flare = 0.9 * Math.exp(-rise / (1.8 * radius)) * (1 + flute);
    const bole = radius * (1 - (isBroken ? 0.035 : 0.012) * rise + flare);
    const reach = lerp(bole, collar, isBroken ? 0 : smoothstep(-6, 1.5, y)) + 0.22 * radius * flute;
    at.copy(spine(y)).add(outward(u * TAU + 0.1 * rise, row > rows ? 0 : reach));
    colour.multiplyScalar(row > rows ? 0.1 : 0.85 + 0.7 * flute);
    grain.x = 0.6;
  });

  const height = top - bed;
  for (let root = plot.segments(detail.roots * Math.min(0.4 + radius, 1)); detail.roots && root > 0; root--) {
    const rise = Math.min(random.between(0.7, 1.6 + 2.4 * radius), 0.6 * height);
    const reach = outward(root * GOLDEN_ANGLE + x, 1.9 * radius + rise * random.between(0.4, 0.9));
    addRoot(plot, spine(bed + rise), reach.add(point(x, 0, z)), radius * random.between(0.16, 0.34));
  }
  for (let bough = Math.floor((height - 2.5) * detail.boughs); bough > 0; bough--) {
    const from = spine(lerp(bed + 3, Math.min(top - 0.5, -1.4), random.next()));
    const length = Math.min(random.between(2, 3.6) + 1.5 * radius, 1 - 1.6 * from.y);
    const path = addLimb(plot, BARK, {
      from,
      toward: outward(bough * GOLDEN_ANGLE + z, 1, random.between(0, 0.6)),
      length,
      radius: 0.05 + 0.2 * radius,
      forks: detail.forks + Number(plot.quality.fine && length > 3.4),
      kink: 0.42,
    });
    addStrands(plot, path, detail.strands, BEARD);
  }
}

/** A whole tree that has come down, from its butt to its crown, bearded with weed. */
export function addFallenTree(plot: Plot, butt: Vector3, crown: Vector3, radius: number): void {
  const length = butt.distanceTo(crown);
  const path = trace(plot.segments(2.2 * length), (v) =>
    butt
      .clone()
      .lerp(crown, v)
      .add(point(0, 0.5 * smoothstep(0.2, 0.5, v) * noise(v * 6, butt.x, 2), 0)),
  );
  addLog(plot, path, radius, 0.3 * radius);
  addStrands(plot, path, 22 * length, BEARD);
  const along = crown.clone().sub(butt).normalize();
  for (const share of [0.35, 0.48, 0.6, 0.72, 0.84, 0.95]) {
    const bough = addLimb(plot, BARK, {
      from: path[Math.floor(share * path.length)],
      toward: plot.jitter(1).setLength(1.3).add(along),
      length: 1.6 + 3 * radius,
      radius: 0.3 * radius * (1.3 - share),
      forks: 1,
    });
    addStrands(plot, bough, 10, BEARD);
  }
}
