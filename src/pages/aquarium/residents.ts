import { findSpecies } from '@/catalogue/species';
import type { Gallery, Resident } from '@/play/stores/gallery';
import type { KeptFish } from '@/save/schema';

/** Longest first, but a cursed fish sets no record and so comes after its kind. */
const byMerit = ({ fish: one }: Resident, { fish: other }: Resident): number =>
  Number(one.cursed) - Number(other.cursed) || other.lengthCm - one.lengthCm;

/** The best of every species, then the second best of every species, and so on. Unknown species are left out. */
export function residentsOf(tank: readonly KeptFish[]): Resident[] {
  const twins = new Map<string, number>();
  const known = tank.flatMap((fish) => {
    const species = findSpecies(fish.species);
    const name = `${fish.species} ${fish.caughtAt} ${fish.lengthCm}`;
    twins.set(name, (twins.get(name) ?? 0) + 1);
    return species ? [{ key: `${name} ${twins.get(name)}`, species, fish }] : [];
  });
  const placed = new Map<string, number>();
  const rounds: Resident[][] = [];
  for (const resident of known.sort(byMerit)) {
    const round = placed.get(resident.species.id) ?? 0;
    placed.set(resident.species.id, round + 1);
    (rounds[round] ??= []).push(resident);
  }
  return rounds.flat();
}

export const livesIn = (gallery: Gallery, tier: number): boolean => gallery === 'all' || gallery === tier;

/** The one gallery that shows every fish she has. */
export function homeGallery(residents: readonly Resident[]): Gallery {
  const tier = residents[0]?.species.tier ?? 1;
  return residents.every(({ species }) => species.tier === tier) ? tier : 'all';
}
