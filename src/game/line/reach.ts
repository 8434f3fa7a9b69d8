import type { RodStats } from '@/catalogue/rods';
import { sceneDepthOf } from '@/waters/column';
import type { Water } from '@/waters/types';
import type { Fish } from '../fish/types';

/** Scene metres that a fish will rise to a lure at the line's end. */
const RISE = 1;

/** The scene depth at which the line ends. It is never above the first band's foot, or a light rod would catch nothing. */
export const reachOf = (water: Water, rod: RodStats): number =>
  Math.max(sceneDepthOf(water, rod.reachM), water.column.bands[0][1]);

export const isWithinReach = (water: Water, rod: RodStats, { station, range }: Fish): boolean =>
  Math.max(station.depth - RISE, range[0]) < reachOf(water, rod);
