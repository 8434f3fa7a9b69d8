import { isUnique, speciesInTier } from '@/catalogue/species';
import type { Habit, Species } from '@/catalogue/types';
import { type Band, bedDepthAt, sceneDepthOf } from './column';
import type { Water } from './types';

/** Scene metres. */
const THINNEST = 0.5;
const SURFACE_LAYER = 1;

const LAYER: Record<Habit, number> = { surface: 0, shoal: 1, cruise: 1, hover: 1, bottom: 2 };
const middleOf = ({ depthM }: Species): number => (depthM[0] + depthM[1]) / 2;
const byDepth = (one: Species, other: Species): number =>
  LAYER[one.habit] - LAYER[other.habit] || middleOf(one) - middleOf(other);

/** The water's species are put in order of depth and cut in three, so that every band has life. */
function rankedBandOf(species: Species, water: Water): number {
  const roster = speciesInTier(water.tier).filter((each) => !isUnique(each));
  const above = roster.filter((each) => byDepth(each, species) < 0).length;
  return Math.min(Math.floor((3 * above) / roster.length), 2);
}

/** Where it would lie if its range did not cut it. `deepest` is as far down as its range and the column go. */
function likedDepthsOf(species: Species, water: Water, deepest: number): Band {
  const { bands } = water.column;
  const [first] = bands;
  if (species.habit === 'surface') return [first[0], first[0] + SURFACE_LAYER];

  const homes = water.lies.filter(({ id }) => species.lies.includes(id));
  const room = Math.min(deepest, ...homes.map(({ x, z }) => bedDepthAt(water, x, z)));
  if (species.habit === 'bottom') return [room - THINNEST, deepest];

  const reached = bands.filter(([top], index) => index === 0 || top + THINNEST <= room);
  return reached[Math.min(rankedBandOf(species, water), reached.length - 1)];
}

/**
 * The scene depths at which a species lies, always inside its real range. The bed is not allowed for, except that
 * there is water at these depths at the centre of each of its home lies. It sorts the roster, so keep it out of a frame loop.
 */
export function homeDepthsOf(species: Species, water: Water): Band {
  const shallowest = sceneDepthOf(water, species.depthM[0]);
  const deepest = Math.min(sceneDepthOf(water, species.depthM[1]), water.column.bands[2][1]);
  const [likedTop, likedFoot] = likedDepthsOf(species, water, deepest);
  const top = Math.max(Math.min(likedTop, deepest - THINNEST), shallowest);
  return [top, Math.max(Math.min(likedFoot, deepest), top + THINNEST)];
}
