import { describe, expect, it } from 'vitest';
import { SPECIES, speciesOf } from '@/catalogue/species';
import { arrange, drawnOf } from '@/pages/aquarium/drawn/arrange';
import { search } from '@/pages/aquarium/list/search';
import { residentsOf } from '@/pages/aquarium/residents';

const kept = (species, lengthCm, cursed = false) => ({
  species,
  lengthCm,
  weightKg: 1,
  cursed,
  caughtAt: '',
});
const EVERYONE = residentsOf(SPECIES.map(({ id, maxLengthCm }) => kept(id, maxLengthCm)));

describe('the drawn tank', () => {
  it('compresses lengths to the power 0.7', () => {
    const [giant, small] = arrange(residentsOf([kept('roach', 20), kept('swordfish', 400)]), {
      width: 1280,
      height: 540,
    }).berths;
    expect(giant.width / small.width).toBeCloseTo(20 ** 0.7);
  });

  it('shows the best of each species in All waters, and spares only of those that shoal', () => {
    const { id: loner } = SPECIES.find(({ habit }) => habit === 'hover');
    const residents = residentsOf([kept(loner, 50), kept(loner, 80), kept('roach', 12), kept('roach', 20)]);
    const lengthsIn = (gallery) => drawnOf(gallery, residents).map(({ fish }) => fish.lengthCm);
    expect(lengthsIn('all')).toEqual([80, 20, 12]);
    expect(lengthsIn(1)).toHaveLength(4);
  });

  it.each([
    [1280, 540],
    [320, 320],
    [375, 667],
  ])(
    'keeps a full collection, from the longest to the shortest, inside a glass of %i by %i',
    (width, height) => {
      const { berths } = arrange(drawnOf('all', EVERYONE), { width, height });
      expect([berths[0].resident, berths.at(-1).resident.fish.lengthCm]).toEqual([
        EVERYONE[0],
        EVERYONE.at(-1).fish.lengthCm,
      ]);
      expect(new Set(berths.map(({ resident }) => resident)).size).toBe(berths.length);
      for (const box of berths)
        expect(
          Math.min(box.left, box.top, width - box.left - box.width, height - box.top - box.height),
        ).toBeGreaterThan(0);
    },
  );
});

describe('the search', () => {
  const found = (text, residents = EVERYONE) => search(residents, text).map(({ species }) => species);

  it('finds every species by its name as a phone types it', () => {
    for (const resident of EVERYONE) {
      const { name } = resident.species;
      for (const typed of [
        `${name.replace(/['’]/, '’')} `,
        ` ${name.replace(/['’]/, "'").toUpperCase()}.`,
        name.replace(/[- ]/, '–').replace('e', 'é'),
        name.replace(/['’ -]/g, ''),
      ])
        expect(found(typed, [resident]), typed).toHaveLength(1);
    }
  });

  it('finds by water, by its name or its number', () => {
    for (const text of ['Reef wall', 'tier 5'])
      expect(found(text).map(({ tier }) => tier)).toEqual(Array(16).fill(5));
  });

  it('does not take “common” for “uncommon”', () => {
    const byRarity = found('Common').filter(({ name }) => !/common/i.test(name));
    expect(new Set(byRarity.map(({ rarity }) => rarity))).toEqual(new Set(['common']));
  });

  it('finds part of a name, and the cursed', () => {
    expect(found('shark')).toContain(speciesOf('velvet-belly-lanternshark'));
    expect(found('cursed roach', residentsOf([kept('roach', 20), kept('roach', 30, true)]))).toHaveLength(1);
  });
});
