import { expect, test } from 'vitest';
import { ALTAR_TIERS, CARVINGS } from '@/catalogue/altars';
import { speciesOf } from '@/catalogue/species';
import { VERSES } from '@/catalogue/verses';

test.each(ALTAR_TIERS)(
  'the verse of tier %i names each carving once, in order, and none could be taken for another',
  (tier) => {
    const named = [...VERSES[tier].lines.join(' ').matchAll(/\[(.+?)\]/g)].map(([, words]) =>
      words.toLowerCase(),
    );
    const matches = named.map((words) =>
      CARVINGS[tier].filter((id) => speciesOf(id).name.toLowerCase().includes(words)),
    );
    expect(matches).toEqual(CARVINGS[tier].map((id) => [id]));
  },
);
