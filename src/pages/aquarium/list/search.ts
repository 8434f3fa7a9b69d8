import { tierOf } from '@/catalogue/tiers';
import type { Resident } from '@/play/stores/gallery';

/** Without capitals, accents or any kind of apostrophe, and split at every space, dash or stop. "Tier 3" is one word. */
const wordsOf = (text: string): string[] =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'‘’ʼ`]/gu, '')
    .replace(/tier\s+(?=\d)/g, 'tier')
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/**
 * Each word must be somewhere in the fish's names or family, so that "shark" finds a lanternshark, or else begin a word of
 * its water, rarity or curse, so that "common" does not find "uncommon".
 */
export function search(residents: readonly Resident[], text: string): Resident[] {
  const words = wordsOf(text);
  if (words.length === 0) return [];
  const matches = new Map<string, boolean>();

  function isMatch({ species: { name, scientificName, family, rarity, tier }, fish }: Resident): boolean {
    const names = [name, scientificName, family].map((each) => wordsOf(each).join('')).join(' ');
    const labels = wordsOf(`${tierOf(tier).name} tier ${tier} ${rarity} ${fish.cursed ? 'cursed' : ''}`);
    return words.every((word) => names.includes(word) || labels.some((label) => label.startsWith(word)));
  }

  // Thousands of fish are only a few kinds.
  return residents.filter((resident) => {
    const kind = `${resident.species.id} ${resident.fish.cursed}`;
    if (!matches.has(kind)) matches.set(kind, isMatch(resident));
    return matches.get(kind);
  });
}
