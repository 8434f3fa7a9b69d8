// What grows on the reef. Its corals shine faintly, as they do from above, or the water would take their reds.
import type { Vector3 } from 'three';
import { GOLDEN_ANGLE, lerp, TAU } from '@/maths/scalar';
import type { Rgb } from '@/render/environment/lake/looks/types';
import { noise } from '@/render/environment/scenery/shapes/noise';
import { addSheet, type Paint } from '@/render/environment/scenery/shapes/sheets';
import { type Profile, point, trace, turned } from '@/render/environment/scenery/shapes/sweep';
import { outward } from '../../kit/around';
import { addPlates, addSponges, addWhips, type Growth } from '../../kit/corals';
import { addBlade, shaded, UP, wander } from '../../kit/forms';
import type { Plot } from '../../kit/Plot';

/** Rose is left out, since it marks a cursed fish. */
export const SOFT_COLOURS: Rgb[] = [
  [0.85, 0.12, 0.035],
  [0.6, 0.1, 0.04],
  [0.8, 0.3, 0.04],
  [0.36, 0.13, 0.42],
  [0.55, 0.36, 0.09],
];
export const HARD_COLOURS: Rgb[] = [
  [0.42, 0.28, 0.12],
  [0.16, 0.3, 0.2],
  [0.46, 0.2, 0.09],
  [0.27, 0.18, 0.32],
  [0.3, 0.3, 0.11],
];
/** The share of a fan's reach at which each generation of its ribs branches off. Each has twice as many as the last. */
const FAN_FORKS = [0, 0.1, 0.24, 0.4, 0.56, 0.7];
const TABLE: Profile = [
  [0.26, -0.25],
  [0.22, 0.08],
  [0.7, 0.24],
  [0.76, 0.28],
  [0.62, 0.28],
  [0, 0.22],
];
const BARREL: Profile = [
  [0.14, -0.25],
  [0.3, 0.2],
  [0.35, 0.55],
  [0.28, 0.85],
  [0.21, 0.82],
  [0, 0.3],
];

/** The same growth, with a light of its own. */
const shining =
  (grow: Growth, glow: number): Growth =>
  (plot, ...rest) => {
    const firsts = [plot.stone, plot.leaf].map((builder) => ({ builder, first: builder.count }));
    grow(plot, ...rest);
    for (const { builder, first } of firsts) {
      for (let vertex = first; vertex < builder.count; vertex++)
        builder.data[vertex * builder.stride + builder.offsets.traits] = glow;
    }
  };

/** A gorgonian whose ribs each run all the way to its rim, and so are long enough to be drawn from across a lie. */
export const addSeaFan: Growth = (plot, foot, out, size, colour) => {
  const { random } = plot;
  const stem = out.clone().normalize();
  const axis = outward(random.between(0, TAU)).projectOnPlane(stem).normalize();
  const seed = random.between(0, 16);
  const place = (spread: number, reach: number): Vector3 =>
    stem
      .clone()
      .applyAxisAngle(axis, 1.15 * spread + 0.1 * noise(9 * spread, 6 * reach, seed))
      .addScaledVector(axis, 0.35 * spread * spread)
      .multiplyScalar(size * reach * (1 - 0.25 * spread * spread + 0.2 * noise(3 * spread, seed, 0)))
      .add(foot);
  const generations = FAN_FORKS.length - Number(size < 1.5) - Number(size < 2.2 && !plot.quality.fine);
  for (const [generation, from] of FAN_FORKS.slice(0, generations).entries()) {
    const ribs = 2 ** (generation + 1);
    for (let rib = 0; rib < ribs; rib++) {
      const spread = (2 * rib + 1) / ribs - 1;
      const parent = spread + (rib % 2 ? -1 : 1) / ribs;
      const to = random.between(0.85, 1.05);
      const path = trace(generation < 3 ? 4 : 2, (v) =>
        place(lerp(parent, spread, Math.min(2 * v, 1)), lerp(from, to, v)).add(plot.jitter(0.035 * size * v)),
      );
      const width = size * 0.028 * 0.74 ** generation;
      const paint = { colour: shaded(colour, 0.55 + 0.12 * generation), figure: 0.5, glow: 0.13, sway: 0.06 };
      addBlade(plot.leaf, paint, { path, width: (v) => width * (1 - 0.65 * v), sways: [from * from, 1] });
    }
  }
};

function addTurned(
  plot: Plot,
  foot: Vector3,
  size: number,
  colour: Rgb,
  profile: Profile,
  ribs: number,
): void {
  const sides = 2 * plot.segments(5 + 3 * size);
  turned(
    plot.stone,
    { colour, figure: 1.6, glow: 0.02 },
    {
      foot,
      sides,
      profile: profile.map(([out, y]) => [out * size, y * size]),
      touchUp: (vertex, u, v) => {
        const rib = Math.round(u * sides) % 2 ? -ribs : ribs;
        const lobe = noise(1.6 * Math.cos(u * TAU) + foot.x, foot.y, 1.6 * Math.sin(u * TAU) + foot.z);
        const swell = 1 + 0.5 * lobe + 0.07 * rib;
        vertex.at
          .sub(foot)
          .multiply(point(swell, 1 + 0.3 * lobe, swell))
          .add(foot);
        // The fourth row of either profile is its growing rim.
        vertex.colour.multiplyScalar([0.1, 0.3, 0.6, 1.6, 0.7, 0.35][Math.round(5 * v)] * (1 + 0.4 * rib));
        vertex.grain.set(0, 0);
      },
    },
  );
}

export const addTable: Growth = (plot, foot, _, size, colour) =>
  addTurned(plot, foot, size, colour, TABLE, 0.3);

export const addBarrel: Growth = (plot, foot, _, size, colour) =>
  addTurned(plot, foot, size, colour, BARREL, 1);

/** A reef needs hundreds of these, so they are coarser than the kit's stones. */
function addLump(plot: Plot, paint: Paint, centre: Vector3, radius: number, crust: number): void {
  addSheet(plot.stone, plot.segments(12), plot.segments(6), paint, ({ at, colour, grain }, u, v) => {
    at.setFromSphericalCoords(1, (1 - v) * 2.4, u * TAU);
    const lump = noise(1.4 * at.x + centre.x, 1.4 * at.y + centre.y, 1.4 * at.z + centre.z);
    at.multiplyScalar(radius * (1 + 0.3 * lump)).y *= 0.72;
    at.add(centre);
    colour.multiplyScalar(0.15 + v);
    grain.x = crust;
  });
}

export const addBrain: Growth = (plot, foot, _, size, colour) =>
  addLump(plot, { colour, figure: 2.4 }, foot, 0.4 * size, 0);

export const addKnoll: Growth = (plot, foot, _, size) => addLump(plot, plot.set.rock, foot, 0.45 * size, 0.9);

/** A thicket of antlers. */
export const addStaghorn: Growth = (plot, from, out, size, colour) => {
  for (let antler = plot.segments(11); antler > 0; antler--) {
    const toward = outward(antler * GOLDEN_ANGLE, 0.25 + 0.1 * antler).add(out);
    const length = size * plot.random.between(0.55, 0.9);
    const path = wander(plot, { from, toward, length, steps: 3, kink: 0.3, pull: UP });
    const paint = { colour: shaded(colour, plot.random.between(0.7, 1.4)), figure: 0.3, glow: 0.08 };
    addBlade(plot.leaf, paint, { path, width: (v) => size * (0.07 - 0.05 * v) });
    for (const fork of path.slice(1, 3)) {
      const tip = plot
        .jitter(1.2)
        .add(out)
        .setLength(0.36 * size);
      addBlade(plot.leaf, paint, { path: [fork, tip.add(fork)], width: (v) => size * (0.05 - 0.035 * v) });
    }
  }
};

/** A squat column under a mop of tentacles that sway. */
export const addAnemone: Growth = (plot, foot, _, size, colour) => {
  const mouth = foot.clone().addScaledVector(UP, 0.2 * size);
  addLump(plot, { colour: [0.2, 0.07, 0.28], figure: 0.3, glow: 0.04 }, foot, 0.33 * size, 0);
  const tentacles = plot.segments(104);
  for (let tentacle = 0; tentacle < tentacles; tentacle++) {
    const out = outward(tentacle * GOLDEN_ANGLE, Math.sqrt(tentacle / tentacles));
    const path = wander(plot, {
      from: mouth.clone().addScaledVector(out, 0.36 * size),
      toward: out.clone().multiplyScalar(0.9).setY(1),
      length: size * plot.random.between(0.28, 0.48),
      steps: plot.segments(3.5),
      kink: 0.35,
      pull: out
        .clone()
        .multiplyScalar(2.4)
        .add(point(0.8, -1.4, 0)),
    });
    const paint = {
      colour: shaded(colour, plot.random.between(0.3, 0.9)),
      figure: 0.6,
      glow: 0.16,
      sway: 0.13 * size,
    };
    addBlade(plot.leaf, paint, { path, width: (v) => size * (v < 1 ? 0.026 : 0.018) });
  }
};

export const addPipes = shining(addSponges, 0.04);
export const addShelves = shining(addPlates, 0.02);
export const addSeaWhips = shining(addWhips, 0.08);
