import type { SpeciesId } from './species';
import { TIERS, type WaterId, waterIdOf } from './tiers';

export interface AltarRiddle {
  title: string;
  /** The species that the verse names, in the order that their carvings must be touched. */
  carvings: readonly string[];
  /** The words in brackets name the carvings. */
  verse: readonly string[];
}

/** Each verse stands alone, since the altars may be woken in any order. */
const RIDDLES: Record<WaterId, (AltarRiddle & { carvings: readonly SpeciesId[] }) | null> = {
  reedShallows: null,
  riverMouth: null,
  drownedForest: {
    title: 'The Watch',
    carvings: ['common-carp', 'northern-pike', 'longnose-gar'],
    verse: [
      '[Carp] graze the street where she was born.',
      'A [pike] keeps the gate she was paid to keep.',
      'The [gar] lies still as a dropped sword.',
      'She had one bell, and one thing to watch for.',
      'The night the sea came in, she was asleep.',
    ],
  },
  brackishNarrows: {
    title: 'The Breach',
    carvings: ['flathead-mullet', 'european-plaice', 'red-drum'],
    verse: [
      '[Mullet] run the gap where the mountain split.',
      'She rang too late. But something old had heard,',
      'and lay down in the breach, flat as a [plaice],',
      'and held the sea till every boat was out.',
      'The [red drum] knocks on the place where it sank.',
    ],
  },
  reefWall: {
    title: 'The Promise',
    carvings: ['clarks-anemonefish', 'moorish-idol', 'great-barracuda', 'red-lionfish'],
    verse: [
      'The [anemonefish] will not leave its door.',
      'The [Moorish idol] goes, trailing its pennant.',
      'So went her people. She stayed, and called',
      'down past [barracuda], past the [lionfish],',
      'to the one that had gone under in their place:',
      'I will bring you up to see the moon.',
    ],
  },
  openBlue: {
    title: 'The Line',
    carvings: ['tropical-flyingfish', 'mahi-mahi', 'yellowfin-tuna', 'blue-shark'],
    verse: [
      'She unpicked her banner and spun it into line.',
      'The [flyingfish] taught her how long a breath is;',
      'the [mahi-mahi], how soon a light goes out;',
      'the [tuna], weight; the [blue shark], how to wait.',
      'She was never hungry. She was practising',
      'to lift one thing, and not to let it fall.',
    ],
  },
  twilight: {
    title: 'The Pull',
    carvings: [
      'spotted-lanternfish',
      'lovely-hatchetfish',
      'john-dory',
      'splendid-alfonsino',
      'velvet-belly-lanternshark',
    ],
    verse: [
      'Each night the [lanternfish] climb, and sink again.',
      'Under the [hatchetfish], under the [John Dory],',
      'the [alfonsino], the last [lanternshark],',
      'it has lain too long in the dark to know a face.',
      'It knows her by the pull, and so it pulls,',
      'and has its moon, and sinks. She rings again.',
    ],
  },
  abyss: null,
};

export const ALTAR_TIERS = TIERS.filter(({ id }) => RIDDLES[id]).map(({ number }) => number);

export const hasAltar = (tier: number): boolean => ALTAR_TIERS.includes(tier);

export function riddleOf(tier: number): AltarRiddle {
  const riddle = RIDDLES[waterIdOf(tier)];
  if (!riddle) throw new RangeError(`Tier ${tier} has no altar.`);
  return riddle;
}

/** For the catch that completes the collection. */
export const LAST_VERSE = [
  'Nothing swims here that she has not held.',
  'She coils the line. The moon is on the water,',
  'and nobody is waiting to be woken.',
  'She could sleep now. She thinks: one more cast.',
];
