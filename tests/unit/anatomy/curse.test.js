import { expect, it } from 'vitest';
import { deformitiesOf, formFor } from '@/anatomy/curse';
import { DEFORMITIES, kindOf } from '@/anatomy/curse/kinds';
import { formOf } from '@/anatomy/form';
import { PLANS } from '@/anatomy/plans';
import { silhouetteOf } from '@/anatomy/silhouette';
import { SPECIES } from '@/catalogue/species';
import { RECIPES } from '@/render/actors/fish/detail';
import { buildMesh } from '@/render/actors/fish/mesh/buildMesh';
import { polygonsOf } from './likeness';

const REAL = SPECIES.filter(({ legend }) => !legend);
/** Body units between the samples of an outline. */
const GRAIN = 1.5;

/** The cells that an outline fills, in the fish's own units. */
function cellsOf({ path, left, top }) {
  const cells = new Set();
  for (const polygon of polygonsOf(path)) {
    const rows = new Map();
    polygon.forEach((from, index) => {
      const [[x1, y1], [x2, y2]] = [from, polygon.at(index - 1)].sort((a, b) => a[1] - b[1]);
      for (let row = Math.ceil((y1 + top) / GRAIN); row < (y2 + top) / GRAIN; row++) {
        const x = left + x1 + ((x2 - x1) * (row * GRAIN - top - y1)) / (y2 - y1);
        rows.set(row, [...(rows.get(row) ?? []), Math.ceil(x / GRAIN)]);
      }
    });
    for (const [row, crossings] of rows) {
      crossings.sort((a, b) => a - b);
      for (let at = 0; at < crossings.length; at += 2)
        for (let column = crossings[at]; column < crossings[at + 1]; column++) cells.add(1000 * row + column);
    }
  }
  return cells;
}

it('has a curse for every body plan, and names one that it lacks', () => {
  for (const plan of Object.keys(PLANS)) expect(kindOf(plan).curses).not.toEqual([]);
  expect(() => kindOf('kraken')).toThrow('No curse is described for the body plan "kraken"');
});

it('uses every deformity, and at least six in each water', () => {
  const usedBy = (species) => new Set(species.flatMap(({ id }) => deformitiesOf(id)));
  expect(usedBy(REAL)).toEqual(new Set(Object.keys(DEFORMITIES)));
  for (const water of new Set(REAL.map(({ tier }) => tier)))
    expect(usedBy(REAL.filter(({ tier }) => tier === water)).size).toBeGreaterThanOrEqual(6);
});

it('leaves a legend, and a fish that is not cursed, as they are', () => {
  expect(formFor('gravebone', true)).toEqual(formOf('gravebone'));
  expect(formFor('roach', false)).toEqual(formOf('roach'));
});

it("changes every species' outline by a tenth or more, keeps most of it, and stays within bounds", () => {
  const faults = REAL.flatMap(({ id }) => {
    const [sound, cursed] = [false, true].map((isCursed) => silhouetteOf(id, isCursed));
    const [before, after] = [sound, cursed].map(cellsOf);
    const kept = [...before].filter((cell) => after.has(cell)).length / before.size;
    const changed = 1 - kept + (after.size / before.size - kept);
    const grown = Math.max(cursed.width, cursed.height) / Math.max(sound.width, sound.height);
    return changed > 0.1 && kept > 0.5 && grown < 1.7 ? [] : [{ id, changed, kept, grown }];
  });
  expect(faults).toEqual([]);
});

// tests/slow/cursed.test.js builds them all.
it.each(['thornback-ray', 'white-sturgeon', 'monkfish', 'european-eel', 'john-dory'])(
  'fits a cursed %s into few vertices, unlike its species but at the same scale',
  (id) => {
    const [sound, cursed] = [false, true].map((isCursed) =>
      buildMesh(formFor(id, isCursed), RECIPES.tank.medium),
    );
    expect(cursed.indices.solid.length).not.toBe(sound.indices.solid.length);
    expect(cursed.extent / sound.extent).toBeCloseTo(1, 1);
  },
);

it("spends no draw call on a curse's halos on low", () => {
  const halosOn = (level) => buildMesh(formFor('roach', true), RECIPES.near[level]).indices.halo.length;
  expect(halosOn('low')).toBe(0);
  expect(halosOn('high')).toBeGreaterThan(0);
});
