import { expect, test } from 'vitest';
import { ALTAR_TIERS, riddleOf } from '@/catalogue/altars';
import { speciesOf } from '@/catalogue/species';

test.each(ALTAR_TIERS)(
  'the verse of tier %i names each carving once, in order, and none could be taken for another',
  (tier) => {
    const named = [
      ...riddleOf(tier)
        .verse.join(' ')
        .matchAll(/\[(.+?)\]/g),
    ].map(([, words]) => words.toLowerCase());
    const matches = named.map((words) =>
      riddleOf(tier).carvings.filter((id) => speciesOf(id).name.toLowerCase().includes(words)),
    );
    expect(matches).toEqual(riddleOf(tier).carvings.map((id) => [id]));
  },
);
