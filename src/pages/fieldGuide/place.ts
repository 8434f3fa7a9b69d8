import type { Species } from '@/catalogue/types';
import { convert } from '@/ui/format';
import { waterOf } from '@/waters';
import { type Band, bedDepthAt, trueDepthOf } from '@/waters/column';
import { homeDepthsOf } from '@/waters/homeDepths';
import type { Lie } from '@/waters/types';

export interface Home {
  lie: Lie;
  /** The scene depths at which it keeps there, which the bed may cut short. */
  band: Band;
}

/** None for the Leviathan. */
export function homesOf(species: Species): Home[] {
  const water = waterOf(species.tier);
  const [top, foot] = homeDepthsOf(species, water);
  return water.lies
    .filter(({ id }) => species.lies.includes(id))
    .map((lie) => ({ lie, band: [top, Math.min(foot, bedDepthAt(water, lie.x, lie.z))] }));
}

/** In true metres, as the gauge reads them, over all its homes. */
export function depthsOf(species: Species): [top: number, foot: number] {
  const depths = homesOf(species).flatMap(({ band }) =>
    band.map((depth) => trueDepthOf(waterOf(species.tier), depth)),
  );
  return [Math.min(...depths), Math.max(...depths)];
}

/** In the player's units, and no finer than a fish keeps to. */
export function depthFigure(metres: number): string {
  const figure = convert(metres, 'm');
  return figure.toLocaleString('en', { maximumFractionDigits: figure < 10 ? 1 : 0 });
}
