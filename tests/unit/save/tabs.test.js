import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ROD_BY_ID, RODS } from '@/catalogue/rods';
import { buyLevel, meetSpecies, recordCatch, wakeAltar } from '@/save/operations';
import { formatSave, NEW_PROGRESS } from '@/save/schema';
import { LaggingBrowser } from './laggingBrowser.js';

const PAY = 400;
const catchOf = (lengthCm) =>
  recordCatch(
    { species: 'roach', lengthCm, weightKg: 1, cursed: false, caughtAt: '2026-01-01T00:00:00Z' },
    PAY,
  );
const lengthsIn = ({ tank }) => tank.map(({ lengthCm }) => lengthCm).sort((one, other) => one - other);
const spentOn = (rods) =>
  RODS.flatMap(({ id, levels }) => levels.slice(0, rods[id] ?? 0)).reduce(
    (total, { cost }) => total + cost,
    0,
  );

function twoTabs(changes) {
  const browser = new LaggingBrowser(formatSave({ ...NEW_PROGRESS, ...changes }));
  return { browser, one: browser.open(), other: browser.open() };
}

test.each([
  ['both stay open', null],
  ['the one that was written over closes', 'one'],
  ['the one that wrote over it closes', 'other'],
])('two catches at the same moment are both kept when %s', (_, closing) => {
  const { browser, ...tabs } = twoTabs();
  tabs.one.commit(catchOf(1));
  tabs.other.commit(catchOf(2));
  tabs.one.send();
  if (closing) browser.close(tabs[closing]);
  expect(lengthsIn(browser.settle())).toEqual([1, 2]);
});

test('of two rods bought at the same moment with the same points, she has one', () => {
  const { browser, one, other } = twoTabs({
    points: ROD_BY_ID.rivermark.levels[0].cost,
    rods: { reedcutter: 3 },
  });
  one.commit(buyLevel('reedcutter', 4));
  other.commit(buyLevel('rivermark', 1));
  const stored = browser.settle();
  expect([
    [{ reedcutter: 4 }, 730],
    [{ reedcutter: 3, rivermark: 1 }, 0],
  ]).toContainEqual([stored.rods, stored.points]);
  expect([one.shown.progress, other.shown.progress]).toEqual([stored, stored]);
});

test('marks and meetings that cross are all kept', () => {
  const { browser, one, other } = twoTabs({ met: ['roach'] });
  const roach = { species: 'roach', lengthCm: 30, weightKg: 1, cursed: false, caughtAt: '' };
  one.commit(recordCatch(roach, 0, true));
  other.commit(meetSpecies('tench'));
  other.commit(recordCatch({ ...roach, cursed: true }, 0));
  expect(browser.settle()).toMatchObject({
    species: { roach: { caught: 2, cursed: 1, clean: 1, bestLengthCm: 30 } },
    met: ['tench'],
  });
});

test('an altar that is woken as another tab lands a fish is not taken for damage', () => {
  const { browser, one, other } = twoTabs();
  one.commit(wakeAltar(3));
  other.commit(catchOf(1));
  expect(browser.settle()).toMatchObject({ altars: [3], points: PAY });
});

const step = fc.record({
  seat: fc.constantFrom(0, 1),
  act: fc.oneof(
    { weight: 6, arbitrary: fc.constantFrom('catch', 'buy') },
    { weight: 9, arbitrary: fc.constantFrom('send', 'receive', 'hear') },
    { weight: 3, arbitrary: fc.constantFrom('fail', 'retry', 'reload') },
  ),
  rod: fc.constantFrom('reedcutter', 'rivermark'),
  fault: fc.record({ tries: fc.integer({ min: 1, max: 5 }), blocked: fc.boolean() }),
});

const PLENTY = 1e6;

test('catches, upgrades, failed writes and reloads in two tabs, in any order, lose nothing', () => {
  function play(savings, steps) {
    const { browser, one, other } = twoTabs({ points: savings });
    const seats = [one, other].map((tab) => ({ tab, gains: [] }));
    const kept = [];

    for (const [index, { seat: which, act, rod, fault }] of steps.entries()) {
      const seat = seats[which];
      const { tab } = seat;
      if (act === 'catch') {
        tab.commit(catchOf(index));
        seat.gains.push({ fish: index });
      } else if (act === 'buy') {
        const level = (tab.shown.progress.rods[rod] ?? 0) + 1;
        tab.commit(buyLevel(rod, level));
        if (tab.shown.progress.rods[rod] === level) seat.gains.push({ rod, level });
      } else if (act === 'fail') {
        tab.fault = { ...fault };
      } else if (act === 'reload') {
        browser.close(tab);
        browser.settle();
        // Only what a tab is still warning of as it closes may go.
        if (tab.shown.trouble) seat.gains = [];
        seat.tab = browser.open();
      } else {
        tab[act]();
      }
      if (!tab.shown.trouble) kept.push(...seat.gains.splice(0));
    }
    const stored = browser.settle();
    kept.push(...seats.flatMap(({ gains }) => gains));

    const lengths = lengthsIn(stored);
    expect(lengths).toEqual([...new Set(lengths)]);
    expect(lengths).toEqual(expect.arrayContaining(kept.flatMap(({ fish }) => fish ?? [])));
    expect(stored.species.roach?.caught ?? 0).toBe(lengths.length);
    expect(stored.points).toBeGreaterThanOrEqual(0);
    expect(stored.points + spentOn(stored.rods)).toBe(savings + PAY * lengths.length);
    // With too few points for both, one of two purchases is rightly undone.
    if (savings === PLENTY)
      expect(kept.filter(({ rod, level }) => level > (stored.rods[rod] ?? 0))).toEqual([]);
    for (const { tab } of seats) expect(tab.shown.progress).toEqual(stored);
  }
  const steps = fc.array(step, { maxLength: 60, size: 'max' });
  fc.assert(fc.property(fc.constantFrom(0, PLENTY), steps, play), { seed: 1, numRuns: 500 });
});
