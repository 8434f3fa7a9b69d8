import { act, screen } from '@testing-library/react';
import { afterEach, expect, it, vi } from 'vitest';
import { LEVIATHAN_ID, SPECIES, speciesInTier } from '@/catalogue/species';
import { useSettings } from '@/save/settings';
import { caughtOnce, openLake, pass, startFrom } from './lake.jsx';
import { playByEar } from './listener.jsx';
import { stored } from './saves.js';

afterEach(() => vi.unstubAllGlobals());

it('tells a screen reader enough to buy a rod, find a fish, wake an altar and land the Leviathan', () => {
  const missing = ['john-dory', LEVIATHAN_ID];
  startFrom({
    points: 9000,
    rods: { reedcutter: 5, rivermark: 5, ironwake: 5, stillwater: 5, moonthread: 4 },
    equippedRod: 'moonthread',
    tier: 6,
    altars: [3, 4, 5, 6],
    species: caughtOnce(SPECIES.filter(({ id }) => !missing.includes(id))),
  });
  useSettings.setState({ assist: 'on' });

  const heard = playByEar(0.5).join('\n');

  expect(Object.keys(stored().species)).toHaveLength(128);
  for (const news of [
    /Moonthread is now level 5/,
    /Something new follows\./,
    /A bite!/,
    /(RUN|JUMP): release/,
    /(DIVE|CHARGE): hold/,
    /Caught: John Dory, .* A new species/,
    /gives you: The Bell of the Deep/,
    /The Leviathan: round 3 of 3/,
    /Caught: Leviathan/,
  ])
    expect(heard).toMatch(news);
});

it('tells the way on from a finished water, however low her sanity', () => {
  openLake({ points: 100, species: caughtOnce(speciesInTier(1)) });
  act(() => window.setGameState({ sanity: 0 }));
  pass(100);
  expect(screen.getByRole('status')).toHaveTextContent('You can afford Reedcutter level 2. Choose Upgrade.');
});
