import { isUnique } from '@/catalogue/species';
import type { Appetite, Habit, Rarity, Species, Style } from '@/catalogue/types';

export const HABITS: Record<Habit, string> = {
  shoal: 'in a shoal',
  cruise: 'cruising',
  hover: 'hanging almost still',
  bottom: 'on the bottom',
  surface: 'just under the surface',
};

export const APPETITES: Record<Appetite, string> = {
  drop: 'A sinking lure: let it fall',
  still: 'A still lure: leave it be',
  twitch: 'A twitched lure: tap',
  chase: 'A lure to chase: wind it away',
};

const ODDS: Record<Rarity, string> = {
  common: 'It will not keep you waiting.',
  uncommon: 'A few casts should find it.',
  rare: 'It comes and goes: watch for gold.',
  elusive: 'Stay out long enough and it will come.',
};

const STYLES: Record<Style, string> = {
  steady: 'at an even pace',
  sprinter: 'hardest at first, and then it fades',
  sleeper: 'seldom at first, and fiercely near the end',
  bulldog: 'in long, heavy pulls',
  brawler: 'in flurries, with long rests between',
};

export const listOf = (words: Iterable<string>): string => new Intl.ListFormat('en-GB').format(words);

/** How hard it is to come by. */
export function oddsOf(species: Species): string {
  if (isUnique(species))
    return 'Only the Bell of the Deep brings it. Wake the five altars, in tiers 3 to 7, then ring from the skiff with a rod that reaches the Abyss.';
  return species.legend?.cursed
    ? 'It is cursed, and comes more often as the night wears on.'
    : ODDS[species.rarity];
}

export function movesOf(species: Species): string {
  const verbs = listOf(new Set(species.moves.map((move) => `${move}s`)));
  return `It ${verbs}, ${isUnique(species) ? 'for three rounds' : STYLES[species.style]}`;
}
