import { TIERS } from '@/catalogue/tiers';
import { evenSpline } from '@/maths/curves';
import { lerp, TAU } from '@/maths/scalar';
import type { Rgb } from '@/render/environment/lake/looks/types';
import { noise } from '@/render/environment/scenery/shapes/noise';
import { addSheet } from '@/render/environment/scenery/shapes/sheets';
import { point, trace, tube } from '@/render/environment/scenery/shapes/sweep';
import { crusted, shaded } from '@/render/environment/underwater/kit/forms';
import type { Plot } from '@/render/environment/underwater/kit/Plot';
import { addSchool } from '@/render/environment/underwater/kit/shoals';
import { DEEP_SETS } from '@/render/environment/underwater/sets';
import { BED, fallAt, FOOT, LAIR, reliefAt, WALL, wallAt } from './shape';

export const SIDES = [-1, 1] as const;
/** Columns are closest where the walls pass the eye. */
const columnAt = evenSpline([WALL.far, -21, -6, -1, 3, 7.5, WALL.near]);
const FIGURE = 0.3;
const PIECES_A_WATER = 3;
const BED_REACH = 60;
const STEEPLES = { count: 54, colour: [0.1, 0.12, 0.16] as Rgb };

function addWall(plot: Plot, side: number, top: number, foot: number, colour: Rgb): void {
  const rows = plot.segments((foot - top) / 0.7);
  addSheet(plot.stone, plot.segments(50), rows, { colour, figure: FIGURE }, (vertex, u, v) => {
    const [y, z] = [-lerp(foot, top, v), columnAt(side > 0 ? u : 1 - u)];
    vertex.at.set(wallAt(side, y, z), y, z);
    vertex.colour.multiplyScalar(1.5 / (1 + 0.3 * reliefAt(side, y, z) ** 2));
    vertex.grain.x = 0.75;
  });
}

/** The bed on one side, from the rift's lip outward. */
function addBed(plot: Plot, side: number): void {
  const paint = { colour: DEEP_SETS.reedShallows.bed.colour, figure: FIGURE };
  addSheet(plot.stone, plot.segments(50), 14, paint, ({ at, grain }, u, v) => {
    const z = columnAt(side > 0 ? u : 1 - u);
    const out = BED_REACH * v * v;
    const rise = Math.min(out, 1) * noise(0.2 * out, side, 0.2 * z);
    at.set(wallAt(side, -BED, z) + side * out, rise - BED, z * (1 + v));
    grain.x = 0.6;
  });
}

/** Both walls, in the rock of each water that they pass. */
export function* addWalls(plot: Plot): Generator<void> {
  for (const side of SIDES) {
    yield addBed(plot, side);
    for (const [index, { id }] of TIERS.entries()) {
      for (let piece = 0; piece < PIECES_A_WATER; piece++) {
        const [top, foot] = [piece, piece + 1].map((end) => fallAt(index + end / PIECES_A_WATER));
        if (foot > BED) yield addWall(plot, side, Math.max(top, BED), foot, DEEP_SETS[id].rock.colour);
      }
    }
  }
}

/** Basalt that stands up out of the dark, under the second round. None of it shines, since only the Leviathan may. Small fish give it its scale. */
export function* addSteeples(plot: Plot): Generator<void> {
  const { random } = plot;
  for (const y of [-5, 1, 6])
    addSchool(plot, {
      centre: point(y, y - LAIR, -9),
      radii: [15, 5],
      count: 260,
      length: 0.3,
      spread: 1.2,
      strung: 0.5,
    });
  for (let left = STEEPLES.count; left > 0; left--) {
    const [x, z] = [random.between(-42, 42), random.between(-30, -7)];
    const summit =
      -LAIR - random.between(8, 13) + 0.5 * Math.max(Math.abs(x) - 22, 0) + 0.3 * Math.max(-z - 20, 0);
    for (let column = 0; column < 7; column++) {
      const [bearing, out] = [(column * TAU) / 6, column < 6 ? 1.5 : 0];
      const top = summit - out * random.between(0.3, 3);
      const path = trace(3, (v) =>
        point(x + out * Math.sin(bearing), lerp(-FOOT - 66, top, v ** 0.5), z + out * Math.cos(bearing)),
      );
      const paint = { colour: shaded(STEEPLES.colour, random.between(0.6, 1.4)), figure: 0.5 };
      tube(plot.stone, paint, { path, radius: 0.9, capped: true, touchUp: crusted(0.3) });
    }
    yield;
  }
}
