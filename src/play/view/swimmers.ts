import type { Gallery, Resident } from '@/play/stores/gallery';

/** In All waters, a shoal's fish laid end to end come to no more than this: many minnows, but few tuna. */
const SHOAL_CM = 1500;
/** Longer fish than this swim farther off, so their shoal makes no more of a show. */
const NEAR_CM = 60;

const showOf = (kin: Resident[]): number => kin.length * Math.min(kin[0].species.maxLengthCm, NEAR_CM);

/**
 * Those who swim, out of residents that come best first. A water's own gallery takes all that it has room for.
 * All waters takes the best of each species, and then the shoals, showiest first, so that a small tank has a few whole ones.
 */
export function swimmersOf(gallery: Gallery, residents: readonly Resident[], room: number): Resident[] {
  if (gallery !== 'all') return residents.slice(0, room);
  const kinds = new Map<string, Resident[]>();
  for (const resident of residents) {
    const { species, fish } = resident;
    const kin = kinds.get(species.id);
    if (!kin) kinds.set(species.id, [resident]);
    else if (species.habit === 'shoal' && !fish.cursed && (kin.length + 1) * species.maxLengthCm <= SHOAL_CM)
      kin.push(resident);
  }
  const shoals = [...kinds.values()].sort((one, other) => showOf(other) - showOf(one));
  return [...shoals.map(([best]) => best), ...shoals.flatMap((kin) => kin.slice(1))].slice(0, room);
}
