import { describe, expect, it } from 'vitest';
import { isUnique, speciesInTier } from '@/catalogue/species';
import { tierOf } from '@/catalogue/tiers';
import { TAP_RANGE } from '@/game/line/cast';
import { bedDepthAt } from '@/waters/column';
import { homeDepthsOf } from '@/waters/homeDepths';
import { LIE_RADIUS } from '@/waters/measures';
import { clearance, distance, GRID, WATERS } from './layout';

const isOrdinary = ({ rarity }) => rarity === 'common' || rarity === 'uncommon';
const inRange = ({ depthM }, depth) => depth >= depthM[0] && depth <= depthM[1];

it('gives every lie its own kebab-case id', () => {
  const ids = WATERS.flatMap(({ lies }) => lies.map(({ id }) => id));
  expect(new Set(ids).size).toBe(ids.length);
  for (const id of ids) expect(id).toMatch(/^[a-z]+(-[a-z]+)*$/);
});

describe.each(WATERS)('the lies of water $tier', (water) => {
  const { lies } = water;
  const start = water.wadingStart ?? water.mooring;
  const species = speciesInTier(water.tier);
  const bedOf = ({ x, z }) => bedDepthAt(water, x, z);
  const reachesThirdBand = (point) => bedOf(point) >= water.column.bands[2][0] + 0.5;

  it('number four to six', () => {
    expect(lies.length).toBeGreaterThanOrEqual(4);
    expect(lies.length).toBeLessThanOrEqual(6);
  });

  it('start with one that a tap lands in, over the third band', () => {
    const { x, z, heading } = start;
    const tap = { x: x + TAP_RANGE * Math.sin(heading), z: z - TAP_RANGE * Math.cos(heading) };
    expect(distance(tap, lies[0])).toBeLessThanOrEqual(2);
    expect([tap, lies[0]].map(reachesThirdBand)).toEqual([true, true]);
  });

  it("mostly reach the third band, and one nearly the tier's depth", () => {
    expect(lies.filter(reachesThirdBand).length).toBeGreaterThanOrEqual(lies.length / 2);
    const deepest = Math.max(...lies.map(({ x, z }) => water.depthAt(x, z)));
    expect(deepest).toBeGreaterThanOrEqual(0.9 * tierOf(water.tier).depthM[1]);
  });

  it('are home to every species but the Leviathan, in one or two places', () => {
    const ids = lies.map(({ id }) => id);
    for (const each of species) {
      expect(isUnique(each) ? [0] : [1, 2], each.id).toContain(each.lies.length);
      expect(ids.filter((id) => each.lies.includes(id)).length, each.id).toBe(each.lies.length);
    }
  });

  it('hold all four appetites', () => {
    const stocked = species.filter((each) => !isUnique(each));
    expect(new Set(stocked.map(({ appetite }) => appetite))).toEqual(
      new Set(['drop', 'still', 'twitch', 'chase']),
    );
  });

  describe.each(lies)('$id', (lie) => {
    const residents = species.filter((each) => each.lies.includes(lie.id));
    const beds = GRID.filter((at) => distance(at, lie) <= LIE_RADIUS).map(({ x, z }) => water.depthAt(x, z));
    const shareOf = (suits) => beds.filter(suits).length / beds.length;

    // The skiff reaches all open water, as waters.test.js shows.
    it('lies in open water, near the start and apart from the others', () => {
      expect(clearance(water, lie)).toBeGreaterThanOrEqual(2.2);
      expect(distance(lie, start)).toBeLessThanOrEqual(35);
      expect(lies.filter((other) => other !== lie && distance(lie, other) < 17)).toEqual([]);
    });

    it('is deep enough to sink into, with gentle ground to the east or west for the camera', () => {
      expect(bedOf(lie)).toBeGreaterThanOrEqual(3.5);
      const reliefTo = (side) =>
        Math.max(
          ...[1, 2, 3, 4, 5, 6, 7].map((out) =>
            Math.abs(bedOf({ x: lie.x + side * out, z: lie.z }) - bedOf(lie)),
          ),
        );
      expect(Math.min(reliefTo(-1), reliefTo(1))).toBeLessThanOrEqual(1.2);
    });

    it('has four to eight species, with a common and another ordinary one', () => {
      expect(residents.length).toBeGreaterThanOrEqual(4);
      expect(residents.length).toBeLessThanOrEqual(8);
      expect(residents.filter(isOrdinary).length).toBeGreaterThanOrEqual(2);
      expect(residents.map(({ rarity }) => rarity)).toContain('common');
    });

    it('has water for each of them, at the centre and over a third of its area', () => {
      for (const each of residents) {
        expect(
          shareOf((bed) => bed > each.depthM[0]),
          each.id,
        ).toBeGreaterThanOrEqual(1 / 3);
        expect(bedOf(lie) - homeDepthsOf(each, water)[0], each.id).toBeGreaterThan(0.49);
      }
    });

    it('has bed within the range of each bottom fish, over half of its area', () => {
      const stranded = residents.filter(
        (each) => each.habit === 'bottom' && shareOf((bed) => inRange(each, bed)) < 0.5,
      );
      expect(stranded.map(({ id }) => id)).toEqual([]);
    });

    it('has an ordinary fish that can take a lure lying on its deepest bed', () => {
      expect(residents.filter(isOrdinary).some((each) => inRange(each, Math.max(...beds)))).toBe(true);
    });
  });
});
