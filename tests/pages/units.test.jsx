import { render } from '@testing-library/react';
import { MemoryRouter } from 'react-router-dom';
import { afterEach, expect, it } from 'vitest';
import { graduationsOf } from '@/chart/sounder/graduations';
import AquariumPage from '@/pages/aquarium/AquariumPage';
import { RodPicker } from '@/pages/fishing/menus/RodPicker';
import { AbyssChapter } from '@/pages/landing/story/AbyssChapter';
import { Waters } from '@/pages/landing/story/Waters';
import RodsPage from '@/pages/rods/RodsPage';
import { useSettings } from '@/save/settings';
import { formatDepths, formatDistance, formatHeight } from '@/ui/format';
import { waterOf } from '@/waters';
import { hook, openLake, pass, tapKey, until } from './lake.jsx';
import { loadSave } from './saves.js';

const METRIC = /\d\s*(mm|cm|m|m\/s|kg|g|metres)(?![a-z])/;
const PERCH = {
  species: 'european-perch',
  lengthCm: 30,
  weightKg: 0.4,
  cursed: false,
  caughtAt: '2026-12-20T12:00:00Z',
};

const chooseImperial = () => useSettings.setState({ units: 'imperial' });

/** All that is shown or spoken. */
function expectNoMetric() {
  const labels = [...document.querySelectorAll('[aria-label]')].map((each) =>
    each.getAttribute('aria-label'),
  );
  const words = [document.body.textContent, ...labels].join('\n');
  expect(words).toMatch(/\d\s*(ft|feet|in)(?![a-z])/);
  expect(words.match(METRIC)).toBeNull();
}

afterEach(() => useSettings.setState({ units: 'metric' }));

it('converts depths, and gives her height as people give their own', () => {
  chooseImperial();
  expect([formatDepths([3, 1000]), formatDistance(10).join(' '), formatHeight(170)]).toEqual([
    '10–3,281 ft',
    '32.8 ft',
    '5 ft 7 in',
  ]);
});

it.each([
  ['a kept fish', <AquariumPage />, '?species=european-perch'],
  ['an uncaught fish', <AquariumPage />, '?species=tench'],
  ['Rod Upgrades', <RodsPage />, ''],
  ['the rod picker', <RodPicker />, ''],
  ['the spiral', <Waters />, ''],
  ['the Abyss', <AbyssChapter />, ''],
])('%s has no metric figure in Imperial', (_, page, query) => {
  chooseImperial();
  loadSave({
    species: { [PERCH.species]: { caught: 1 } },
    tank: [PERCH],
    rods: { reedcutter: 3, rivermark: 1 },
    tier: 3,
  });
  render(<MemoryRouter initialEntries={[`/${query}`]}>{page}</MemoryRouter>);
  expectNoMetric();
});

it('nor has a descent', () => {
  chooseImperial();
  openLake();
  tapKey('Space');
  until(({ lure }) => lure !== null);
  pass(300);
  expectNoMetric();
});

it('nor has a fight', () => {
  chooseImperial();
  openLake();
  hook();
  expectNoMetric();
});

it('the echo sounder is graduated in round feet', () => {
  chooseImperial();
  const feet = graduationsOf(waterOf(6), 3).map(({ trueM }) => trueM / 0.3048);
  expect(feet.length).toBeGreaterThan(2);
  for (const figure of feet) expect(figure).toBeCloseTo(Math.round(figure));
});
