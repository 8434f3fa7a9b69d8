export interface Verse {
  title: string;
  /** The words in brackets name the altar's carvings, in the order of `CARVINGS`. */
  lines: readonly string[];
}

/** By tier. Each stands alone, since the altars may be woken in any order. */
export const VERSES: Readonly<Record<number, Verse>> = {
  3: {
    title: 'The Watch',
    lines: [
      '[Carp] graze the street where she was born.',
      'A [pike] keeps the gate she was paid to keep.',
      'The [gar] lies still as a dropped sword.',
      'She had one bell, and one thing to watch for.',
      'The night the sea came in, she was asleep.',
    ],
  },
  4: {
    title: 'The Breach',
    lines: [
      '[Mullet] run the gap where the mountain split.',
      'She rang too late. But something old had heard,',
      'and lay down in the breach, flat as a [plaice],',
      'and held the sea till every boat was out.',
      'The [red drum] knocks on the place where it sank.',
    ],
  },
  5: {
    title: 'The Promise',
    lines: [
      'The [anemonefish] will not leave its door.',
      'The [Moorish idol] goes, trailing its pennant.',
      'So went her people. She stayed, and called',
      'down past [barracuda], past the [lionfish],',
      'to the one that had gone under in their place:',
      'I will bring you up to see the moon.',
    ],
  },
  6: {
    title: 'The Line',
    lines: [
      'She unpicked her banner and spun it into line.',
      'The [flyingfish] taught her how long a breath is;',
      'the [mahi-mahi], how soon a light goes out;',
      'the [tuna], weight; the [blue shark], how to wait.',
      'She was never hungry. She was practising',
      'to lift one thing, and not to let it fall.',
    ],
  },
  7: {
    title: 'The Pull',
    lines: [
      'Each night the [lanternfish] climb, and sink again.',
      'Under the [hatchetfish], under the [John Dory],',
      'the [alfonsino], the last [lanternshark],',
      'it has lain too long in the dark to know a face.',
      'It knows her by the pull, and so it pulls,',
      'and has its moon, and sinks. She rings again.',
    ],
  },
};

/** For the catch that completes the collection. */
export const LAST_VERSE = [
  'Nothing swims here that she has not held.',
  'She coils the line. The moon is on the water,',
  'and nobody is waiting to be woken.',
  'She could sleep now. She thinks: one more cast.',
];
