import { describe, expect, it } from 'vitest';
import { SPECIES, findSpecies, speciesInTier, speciesOf } from '@/catalogue/species';
import { RELEASED_IDS } from './releasedIds';

const TIERS = [1, 2, 3, 4, 5, 6, 7, 8];
const idsWhere = (test) => SPECIES.filter(test).map(({ id }) => id);

describe('the roster', () => {
  it('holds 128 species in tier order, 16 to a tier', () => {
    expect(SPECIES.map(({ tier }) => tier)).toEqual(TIERS.flatMap((tier) => Array(16).fill(tier)));
    expect(TIERS.flatMap(speciesInTier)).toEqual(SPECIES);
  });

  it.each(['id', 'name', 'scientificName'])('gives every species its own %s', (field) => {
    expect(new Set(SPECIES.map((species) => species[field])).size).toBe(128);
  });

  it('keeps all 128 released ids, each in its tier', () => {
    expect(new Set(RELEASED_IDS.flat()).size).toBe(128);
    expect(RELEASED_IDS.flat().filter((id) => !findSpecies(id))).toEqual([]);
    expect(RELEASED_IDS.map((ids) => [...new Set(ids.map((id) => speciesOf(id).tier))])).toEqual(
      TIERS.map((tier) => [tier]),
    );
  });

  it('writes each id in kebab case, which is safe in an address', () => {
    expect(idsWhere(({ id }) => !/^[a-z]+(-[a-z]+)*$/.test(id))).toEqual([]);
  });

  it('keeps lengths, depths and tempos in range', () => {
    expect(
      idsWhere(({ minLengthCm, maxLengthCm }) => !(minLengthCm > 0 && minLengthCm < maxLengthCm)),
    ).toEqual([]);
    expect(
      idsWhere(({ depthM: [shallowest, deepest] }) => !(shallowest >= 0 && shallowest < deepest)),
    ).toEqual([]);
    expect(idsWhere(({ tempo }) => !(tempo >= 0.7 && tempo <= 1.3))).toEqual([]);
  });

  it.each(TIERS)('spreads tier %i over all four rarities', (tier) => {
    const count = (rarity) => speciesInTier(tier).filter((species) => species.rarity === rarity).length;
    expect([5, 6]).toContain(count('common'));
    expect([5, 6]).toContain(count('uncommon'));
    expect([3, 4]).toContain(count('rare'));
    expect([1, 2]).toContain(count('elusive'));
  });
});

describe('the legends', () => {
  it('are six, each last in its tier and worth fixed points', () => {
    const legends = SPECIES.filter(({ legend }) => legend);
    expect(legends.map(({ id, tier, legend }) => [id, tier, legend.points, legend.cursed])).toEqual([
      ['silver-shiver', 1, 12, false],
      ['lantern-gill', 2, 18, false],
      ['gravebone', 3, 45, true],
      ['red-choir', 5, 65, true],
      ['void-maw', 7, 95, true],
      ['leviathan', 8, 2000, false],
    ]);
    expect(legends.map(({ tier }) => speciesInTier(tier).at(-1))).toEqual(legends);
  });

  it('leave the Leviathan as the only elusive fish of the Abyss', () => {
    expect(idsWhere(({ tier, rarity }) => tier === 8 && rarity === 'elusive')).toEqual(['leviathan']);
  });
});

describe('fighting moves', () => {
  it('number two to five', () => {
    expect(idsWhere(({ moves }) => moves.length < 2 || moves.length > 5)).toEqual([]);
  });

  it.each([
    ['run', 1],
    ['jump', 2],
    ['dive', 3],
    ['charge', 4],
  ])('bring in %s at tier %i and no sooner', (move, tier) => {
    expect(SPECIES.find(({ moves }) => moves.includes(move)).tier).toBe(tier);
  });

  it('ask for both a release and a hold from tier 3', () => {
    const lacksAll = (wanted) =>
      idsWhere(({ tier, moves }) => tier >= 3 && !wanted.some((move) => moves.includes(move)));
    expect(lacksAll(['run', 'jump'])).toEqual([]);
    expect(lacksAll(['dive', 'charge'])).toEqual([]);
  });
});

describe('looking up', () => {
  it('finds every species by its id', () => {
    expect(SPECIES.map(({ id }) => findSpecies(id))).toEqual(SPECIES);
  });

  it.each(['kraken', '', 'constructor', '__proto__'])('does not know "%s"', (id) => {
    expect(findSpecies(id)).toBeUndefined();
    expect(() => speciesOf(id)).toThrow(`Unknown species: "${id}"`);
  });

  it.each([0, 9, 1.5])('refuses tier %s', (tier) => {
    expect(() => speciesInTier(tier)).toThrow(`Unknown tier: ${tier}`);
  });
});
