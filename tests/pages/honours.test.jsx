import { expect, it } from 'vitest';
import { speciesOf } from '@/catalogue/species';
import { honoursOf } from '@/pages/fishing/catch/honours';

/** Her first catch of the outing, which takes its score past Black Tide. */
const honoursFor = (id) =>
  honoursOf({ species: speciesOf(id), first: true, points: 500, cursed: false }, null, 1, {
    tier: 1,
    score: 500,
    cursedCount: 0,
    depthLabel: 'Black Tide',
  });

it("says that a legend's points are fixed, since they may be fewer than a common fish's", () => {
  expect(honoursFor('silver-shiver')).toContain('Legend: fixed points');
  expect(honoursFor('roach')).not.toContain('Legend: fixed points');
});

it("keeps news of the night off the Leviathan's card", () => {
  expect(honoursFor('roach')).toContain('Night deepens: Black Tide');
  expect(honoursFor('leviathan')).not.toContain('Night deepens: Black Tide');
});
