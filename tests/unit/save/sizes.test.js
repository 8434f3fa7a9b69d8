import { expect, test } from 'vitest';
import { SPECIES } from '@/catalogue/species';
import { rollSpecimen } from '@/game/fish/specimen';
import { recordCatch } from '@/save/operations';
import { NEW_PROGRESS } from '@/save/schema';
import { absurdSizeIn } from '@/save/sizes';

test.each([
  ['smallest', { between: (least) => least }],
  ['largest', { between: (_, most) => most }],
])('the %s fish of every species, cursed or not, is of a believable size', (_, random) => {
  const fish = SPECIES.flatMap((species) =>
    [false, true].map((cursed) => ({ ...rollSpecimen(species, cursed, random), species: species.id })),
  );
  const progress = fish.reduce((state, each) => recordCatch(each, 1)(state), NEW_PROGRESS);
  expect(absurdSizeIn(progress)).toBeUndefined();
});
