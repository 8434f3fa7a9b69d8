// The shapes of fish that are only scenery. Each is one unit long, with its snout at z = -0.5.
import { TAU } from '@/maths/scalar';
import { addSheet, type SceneryBuilder, sceneryBuilder } from '@/render/environment/scenery/shapes/sheets';

/** A share of its length from the snout, and half its depth there. */
type Station = readonly [along: number, depth: number];
/** Where its root starts and ends along the body, and its tip. One whose tip is off the midline is one of a pair. */
type Fin = readonly [from: number, to: number, x: number, y: number, along: number];

interface Outline {
  sides: number;
  /** Its width over its depth. */
  breadth: number;
  stations: readonly Station[];
  fins: Record<string, Fin>;
}

function createShape({ sides, breadth, stations, fins }: Outline): SceneryBuilder {
  const shape = sceneryBuilder();
  const rows = stations.length - 1;
  addSheet(shape, sides, rows, { colour: [1, 1, 1] }, ({ at, colour }, u, v) => {
    const [along, depth] = stations[Math.round(v * rows)];
    at.set(breadth * depth * Math.cos(u * TAU), depth * Math.sin(u * TAU), along - 0.5);
    colour.multiplyScalar(at.y > 0.01 ? 0.25 : 1);
  });
  for (const [from, to, x, y, along] of Object.values(fins)) {
    for (const side of x ? [-1, 1] : [1]) {
      addSheet(shape, 1, 1, { colour: [0.4, 0.4, 0.4] }, ({ at }, u, v) => {
        if (v) at.set(side * x, y, along - 0.5);
        else at.set(0, 0, (u ? to : from) - 0.5);
      });
    }
  }
  return shape;
}

// prettier-ignore
export const SILHOUETTES = {
  /** Eighteen triangles: all that a fish needs under 25 pixels. */
  minnow: () => createShape({
    sides: 4,
    breadth: 0.55,
    stations: [[0, 0], [0.2, 0.09], [0.52, 0.09], [0.88, 0]],
    fins: {
      upperTail: [0.77, 0.91, 0, 0.11, 1.02],
      lowerTail: [0.77, 0.91, 0, -0.11, 1.02],
    },
  }),
  shark: () => createShape({
    sides: 8,
    breadth: 0.85,
    stations: [
      [0, 0], [0.05, 0.028], [0.16, 0.06], [0.33, 0.078],
      [0.52, 0.062], [0.7, 0.03], [0.82, 0.014], [0.88, 0],
    ],
    fins: {
      dorsal: [0.25, 0.47, 0, 0.17, 0.47],
      secondDorsal: [0.64, 0.72, 0, 0.06, 0.73],
      upperTail: [0.79, 0.89, 0, 0.17, 1],
      lowerTail: [0.8, 0.89, 0, -0.1, 0.95],
      pectorals: [0.19, 0.33, 0.21, -0.13, 0.38],
      pelvics: [0.55, 0.63, 0.06, -0.08, 0.65],
    },
  }),
  ray: () => createShape({
    sides: 8,
    breadth: 2.6,
    stations: [[0.04, 0], [0.06, 0.035], [0.22, 0.055], [0.42, 0.04], [0.56, 0.008], [1, 0]],
    fins: {
      wings: [0.03, 0.54, 0.62, 0.03, 0.4],
      horns: [0.06, 0.2, 0.11, -0.02, -0.04],
      dorsal: [0.42, 0.54, 0, 0.08, 0.57],
    },
  }),
  whale: () => createShape({
    sides: 10,
    breadth: 0.9,
    stations: [
      [0, 0], [0.02, 0.035], [0.12, 0.072], [0.3, 0.098],
      [0.5, 0.088], [0.7, 0.05], [0.86, 0.02], [0.95, 0],
    ],
    fins: {
      flippers: [0.22, 0.34, 0.26, -0.2, 0.44],
      flukes: [0.85, 0.96, 0.17, 0.02, 1.02],
      dorsal: [0.58, 0.72, 0, 0.09, 0.71],
    },
  }),
};

export type Silhouette = keyof typeof SILHOUETTES;
