import { clamp } from '@/maths/scalar';
import { BOUNDS } from '@/waters/measures';
import type { Obstacle, Point, Water } from '@/waters/types';

const CELL = 4;
const ACROSS = Math.ceil((2 * BOUNDS) / CELL);
/** Metres. No circle that keeps clear of obstacles is wider than this. */
const MARGIN = 2.5;

const grids = new Map<Water, Obstacle[][]>();

const cellOf = (metres: number): number => clamp(Math.floor((metres + BOUNDS) / CELL), 0, ACROSS - 1);
const middleOf = (cell: number): number => (cell + 0.5) * CELL - BOUNDS;

function gridOf(water: Water): Obstacle[][] {
  const grid = Array.from({ length: ACROSS * ACROSS }, (_, index) => {
    const [x, z] = [middleOf(index % ACROSS), middleOf(Math.floor(index / ACROSS))];
    return water.obstacles.filter(
      (each) => Math.max(Math.abs(each.x - x), Math.abs(each.z - z)) < CELL / 2 + each.radius + MARGIN,
    );
  });
  grids.set(water, grid);
  return grid;
}

/** The few obstacles that something at `point` could touch, so that no fish is tested against the whole water. */
export const obstaclesNear = (point: Point, water: Water): readonly Obstacle[] =>
  (grids.get(water) ?? gridOf(water))[cellOf(point.z) * ACROSS + cellOf(point.x)];
