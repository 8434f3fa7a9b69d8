import type { Vector3 } from 'three';
import { TAU } from '@/maths/scalar';
import type { Rgb } from '@/render/environment/lake/looks/types';
import { noise } from '@/render/environment/scenery/shapes/noise';
import { addSheet } from '@/render/environment/scenery/shapes/sheets';
import { point, tube } from '@/render/environment/scenery/shapes/sweep';
import { addBlade, shaded, wander } from './forms';
import type { Plot } from './Plot';

/** Something that grows from `foot` along `out`, to about `size` metres. */
export type Growth = (plot: Plot, foot: Vector3, out: Vector3, size: number, colour: Rgb) => void;

/** A gorgonian. It is dished, so that it is more than a line when seen edge on. */
export const addFan: Growth = (plot, foot, out, size, colour) => {
  const { random } = plot;
  const axis = plot.jitter(1).setY(0).projectOnPlane(out).normalize();
  const paint = { colour, figure: 0.8, sway: 0.04 };
  const swayAt = (at: Vector3): number => at.distanceToSquared(foot) / size;
  function grow(from: Vector3, heading: Vector3, length: number, width: number, forks: number): void {
    const to = from.clone().addScaledVector(heading, length * random.between(0.45, 1.4));
    addBlade(plot.leaf, paint, {
      path: [from, to],
      width: (v) => width * (1 - 0.25 * v),
      sways: [swayAt(from), swayAt(to)],
    });
    if (forks === 0 || (forks < 4 && random.chance(0.12))) return;
    for (const side of [-1, 1]) {
      const next = heading
        .clone()
        .lerp(to.clone().sub(foot).normalize(), 0.4)
        .applyAxisAngle(axis, side * random.between(0.22, 0.75));
      grow(
        to,
        next.addScaledVector(axis, random.between(-0.1, 0.3)).normalize(),
        length * 0.89,
        width * 0.8,
        forks - 1,
      );
    }
  }
  const forks = (plot.quality.fine ? 5 : 4) + Number(size > 1);
  const upright = out.clone().normalize();
  for (const turn of [-0.75, 0, 0.75]) {
    axis.applyAxisAngle(upright, 0.45);
    grow(foot, upright.clone().applyAxisAngle(axis, turn), size * 0.19, size * 0.036, forks);
  }
};

export const addWhips: Growth = (plot, foot, out, size, colour) => {
  for (let whip = 0; whip < 4; whip++) {
    const length = size * plot.random.between(0.8, 2.2);
    const path = wander(plot, {
      from: foot,
      toward: plot.jitter(0.6).add(out),
      length,
      steps: plot.segments(9),
      kink: 0.22,
      pull: point(0, 1.2, 0),
    });
    addBlade(
      plot.leaf,
      { colour, figure: 0.6, sway: 0.08 * length },
      { path, width: (v) => 0.02 * (1 - 0.6 * v) },
    );
  }
};

export const addSponges: Growth = (plot, foot, out, size, colour) => {
  for (let pipe = 0; pipe < 4; pipe++) {
    const [from, length] = [plot.jitter(0.12 * size).add(foot), size * plot.random.between(0.4, 1)];
    const path = wander(plot, {
      from,
      toward: plot.jitter(0.8).add(out),
      length,
      steps: 4,
      kink: 0.15,
      pull: point(0, 3.5, 0),
    });
    path.push(path[4].clone().lerp(path[3], -0.1));
    tube(
      plot.stone,
      { colour, figure: 3 },
      {
        path,
        sides: Math.max(plot.segments(7), 5),
        radius: (v) => (v === 1 ? 0 : size * (0.045 + 0.06 * v)),
        touchUp: (vertex, _, v) => {
          vertex.grain.set(0, 0);
          vertex.colour.multiplyScalar(v === 1 ? 0 : 0.25 + v);
        },
      },
    );
  }
};

/** Shelves of plate coral, pale at the growing rim. */
export const addPlates: Growth = (plot, foot, out, size, colour) => {
  for (let plate = 0; plate < 3; plate++) {
    const centre = plot
      .jitter(0.35 * size)
      .add(foot)
      .addScaledVector(out, 0.1 * size);
    const radius = size * plot.random.between(0.25, 0.5);
    addSheet(
      plot.stone,
      plot.segments(16),
      4,
      { colour: shaded(colour, 0.6), figure: 2.2 },
      (vertex, u, v) => {
        const row = Math.round(4 * v);
        const [reach, rise] = [[0, 0.22, 0.95, 1, 0][row], [-0.25, 0.02, 0.18, 0.25, 0.1][row]];
        const lobe = noise(2 * Math.cos(u * TAU) + centre.y * 9, plate, 2 * Math.sin(u * TAU));
        vertex.at
          .setFromCylindricalCoords(
            radius * reach * (1 + 0.3 * lobe),
            u * TAU,
            radius * (rise + 0.12 * lobe * reach),
          )
          .add(centre);
        // Its stalk goes back to where it grows from.
        if (row === 0) vertex.at.lerp(foot, 0.9);
        vertex.colour.multiplyScalar(0.3 + reach * reach);
      },
    );
  }
};
