import { expect, test } from 'vitest';
import { formFor } from '@/anatomy/curse';
import { SPECIES } from '@/catalogue/species';
import { RECIPES } from '@/render/actors/fish/detail';
import { buildMesh } from '@/render/actors/fish/mesh/buildMesh';
import { faultsOfAll } from '../unit/render/landings.js';

const REAL = SPECIES.filter(({ legend }) => !legend);

test('her hands are on every cursed species, and all that it has grown is clear of her and the hull', () => {
  expect(faultsOfAll(REAL, true)).toEqual([]);
});

// Of all the recipes, these leave the least room for vertices.
test.each([
  ['far', 'medium'],
  ['far', 'high'],
  ['tank', 'medium'],
])('every cursed %s mesh is built on %s, unlike its species but at the same scale', (detail, level) => {
  for (const { id } of REAL) {
    const [sound, cursed] = [false, true].map((isCursed) =>
      buildMesh(formFor(id, isCursed), RECIPES[detail][level]),
    );
    expect(cursed.indices.solid.length, id).not.toBe(sound.indices.solid.length);
    expect(cursed.extent / sound.extent, id).toBeCloseTo(1, 1);
  }
});
