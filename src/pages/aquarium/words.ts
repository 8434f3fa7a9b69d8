import { LEVIATHAN_ID } from '@/catalogue/species';
import { tierOf } from '@/catalogue/tiers';
import type { Habit, Rarity, Species, Style } from '@/catalogue/types';
import type { Gallery } from '@/play/stores/gallery';
import { formatLength, formatWeight } from '@/ui/format';

const HAUNTS: Record<Habit, string> = {
  shoal: 'It travels in a shoal',
  cruise: 'It cruises the open water',
  hover: 'It hangs almost still',
  bottom: 'It keeps to the bottom',
  surface: 'It swims just under the surface',
};

const ODDS: Record<Rarity, string> = {
  common: 'It will not keep you waiting.',
  uncommon: 'A few casts should find it.',
  rare: 'Watch for the mark of an uncaught fish.',
  elusive: 'Stay out long enough and it will come.',
};

const STYLES: Record<Style, string> = {
  steady: 'at an even pace',
  sprinter: 'hardest at first, and then it fades',
  sleeper: 'seldom at first, and fiercely near the end',
  bulldog: 'in long, heavy pulls',
  brawler: 'in flurries, with long rests between',
};

const RAY_FAMILIES = ['Rajidae', 'Mobulidae', 'Aetobatidae'];

/** A ray's size is the width of its disc. */
export const isRay = ({ family }: Species): boolean => RAY_FAMILIES.includes(family);

export const lengthText = (cm: number): string => formatLength(cm).join(' ');

export const weightText = (kg: number): string => formatWeight(kg).join(' ');

export const galleryName = (gallery: Gallery): string =>
  gallery === 'all' ? 'All waters' : tierOf(gallery).name;

export const tierText = (tier: number): string => `Tier ${tier} · ${tierOf(tier).name}`;

export function hintFor({ id, tier, habit, rarity, legend }: Species): string {
  if (id === LEVIATHAN_ID)
    return 'Only the Bell of the Deep brings it. Wake the five altars, in tiers 3 to 7, then ring from the skiff with a rod that reaches the Abyss.';
  const water = tierOf(tier).name.replace(/^The /, '');
  return `${HAUNTS[habit]} in the ${water}. ${legend?.cursed ? 'It is cursed, and comes more often as the night wears on.' : ODDS[rarity]}`;
}

export function fightOf({ id, moves, style }: Species): string {
  const verbs = new Intl.ListFormat('en-GB').format(new Set(moves.map((move) => `${move}s`)));
  return `On the line it ${verbs}, ${id === LEVIATHAN_ID ? 'for three rounds' : STYLES[style]}.`;
}
