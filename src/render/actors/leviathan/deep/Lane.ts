import type { Vector3 } from 'three';
import { advance, pointFrom } from '@/game/space/body';
import { clamp, lerp } from '@/maths/scalar';
import { bedDepthAt } from '@/waters/column';
import type { Point, Pose, Water } from '@/waters/types';
import { type Rock, rockInView } from './rockInView';

/** The water before the eye is cut into cells, by metres across the picture and by range. Past its ends nothing is in view. */
const ACROSS = { first: -27, step: 3, count: 19 };
const RANGE = { first: 11, step: 1.5, count: 15, best: 19 };
/** Its backbone keeps this many cells from rock, and these metres above it and under the surface. */
const BERTH = { across: 1, range: 1, over: 4.2, under: 2.8 };
/** Metres that it may climb from one cell to the next. */
const CLIMB = 2;
/** Against a metre off the best range: a metre of climbing, and a change of range. */
const COST = { climbing: 2, swerving: 3 };

/** Metres beyond the picture's edge that are kept clear too, since the eye drifts. */
const MARGIN = 2.5;

/** `spread` is the half width of the picture, for each metre of range. */
export interface Eye extends Pose {
  spread: number;
}

/** A way across the picture, as far as one cell. */
interface Way {
  cost: number;
  cells: readonly number[];
}

const acrossOf = (row: number): number => ACROSS.first + ACROSS.step * row;
const rangeOf = (cell: number): number => RANGE.first + RANGE.step * cell;
const probe: Point = { x: 0, z: 0 };

function placeOf(eye: Pose, across: number, range: number, out: Point): Point {
  advance(pointFrom(eye, eye.heading, range, out), eye.heading + Math.PI / 2, across);
  return out;
}

/** The lowest that its backbone may be in each cell that is in view. */
function floorsOf(eye: Eye, height: number, water: Water, rock: Rock): number[][] {
  const floors = Array.from({ length: ACROSS.count }, (_, row) =>
    Array.from({ length: RANGE.count }, (_, cell) => {
      const { x, z } = placeOf(eye, acrossOf(row), rangeOf(cell), probe);
      return BERTH.over - bedDepthAt(water, x, z);
    }),
  );
  for (const { across, range, y } of rockInView(eye, height, rock)) {
    const row = Math.round((across - ACROSS.first) / ACROSS.step);
    const cell = Math.round((range - RANGE.first) / RANGE.step);
    if (floors[row]?.[cell] !== undefined) floors[row][cell] = Math.max(floors[row][cell], y + BERTH.over);
  }
  const near = <Each>(all: Each[], index: number, reach: number): Each[] =>
    all.slice(Math.max(index - reach, 0), index + reach + 1);
  return floors.map((cells, row) =>
    cells.map((_, cell) => {
      if (Math.abs(acrossOf(row)) > eye.spread * rangeOf(cell) + MARGIN) return -Infinity;
      return Math.max(...near(floors, row, BERTH.across).flatMap((each) => near(each, cell, BERTH.range)));
    }),
  );
}

const cheaper = (one: Way, other: Way): Way => (other.cost < one.cost ? other : one);

/** The way that keeps nearest to the best range and to the height `y`. Its cost is infinite if rock bars every way. */
function cheapestWay(floors: readonly number[][], y: number): Way {
  let ways: Way[] = floors[0].map(() => ({ cost: 0, cells: [] }));
  for (const row of floors) {
    ways = row.map((floor, cell) => {
      const swerves = [ways[cell - 1], ways[cell + 1]].filter(Boolean);
      const { cost, cells } = swerves
        .map((way) => ({ ...way, cost: way.cost + COST.swerving }))
        .reduce(cheaper, ways[cell]);
      const here = Math.abs(rangeOf(cell) - RANGE.best) + COST.climbing * Math.max(floor - y, 0);
      return { cost: floor > -BERTH.under ? Infinity : cost + here, cells: [...cells, cell] };
    });
  }
  return ways.reduce(cheaper);
}

/** A course across the picture, far off, that goes round or over all the rock in view. */
export class Lane {
  private constructor(
    private readonly eye: Pose,
    private readonly ranges: readonly number[],
    private readonly floors: readonly number[],
  ) {}

  /** For a swimmer that would keep to the height `y`. Null if there is no way through. */
  static find(eye: Eye, y: number, water: Water, rock: Rock): Lane | null {
    const floors = floorsOf(eye, y, water, rock);
    const { cost, cells } = cheapestWay(floors, y);
    if (cost === Infinity) return null;
    const steep = cells.map((cell, row) => floors[row][cell]);
    const gentle = steep.map((_, row) =>
      Math.max(...steep.map((floor, other) => floor - CLIMB * Math.abs(other - row))),
    );
    return new Lane(eye, cells.map(rangeOf), gentle);
  }

  /** Puts a point on the lane, some metres to the right of the picture's middle, and as near to the height `y` as it may be. */
  place(point: Vector3, across: number, y: number): void {
    const along = clamp((across - ACROSS.first) / ACROSS.step, 0, ACROSS.count - 1);
    const row = Math.min(Math.floor(along), ACROSS.count - 2);
    const between = (values: readonly number[]): number => lerp(values[row], values[row + 1], along - row);
    placeOf(this.eye, across, between(this.ranges), point);
    point.y = Math.max(y, between(this.floors));
  }
}
