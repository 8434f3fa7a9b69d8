import { act, screen } from '@testing-library/react';
import { expect, it } from 'vitest';
import { speciesInTier } from '@/catalogue/species';
import { fightOf } from '@/game/line/state';
import { session } from './game.js';
import { caughtOnce, guidance, hook, openLake, pass, region, space, state, until } from './lake.jsx';

const omens = () => screen.getByRole('log', { name: 'The night' });
const meter = () => screen.queryByRole('meter', { name: 'Shadow’s nearness' });

function stayOut() {
  openLake({ tier: 2, rods: { reedcutter: 3 }, species: caughtOnce(speciesInTier(2)) });
  act(() => window.setGameState({ sanity: 0 }));
}

/** Hooks a fish that is worth the shadow's while, and holds it at rest at this tension. */
function hookPursued(tension) {
  stayOut();
  session.world.night.hunger = 1;
  for (const fish of session.world.shoal) fish.weightKg = 3;
  hook();
  Object.assign(fightOf(session.world), { tension, beatLength: 99 });
  pass(50);
}

it('captions a knock on the hull, and then falls silent', () => {
  stayOut();
  session.world.night.untilKnock = 0;
  session.world.angler.stance = 'aboard';
  pass(100);
  expect(omens()).toHaveTextContent('Something knocks on the hull.');
  pass(1500);
  pass(3700);
  expect(omens()).toBeEmptyDOMElement();
});

it('tells of the shadow, shows its nearness, and says that it took the fish', () => {
  hookPursued(20);
  space(false);
  expect(omens()).toHaveTextContent(/A shadow is rising.*gold band/);
  expect(guidance()).toHaveTextContent('Land it first');
  session.world.night.shadow.nearness = 0.9;
  pass(50);
  expect(Number(meter().getAttribute('aria-valuenow'))).toBeGreaterThanOrEqual(90);
  expect(omens()).toHaveTextContent('The shadow is close.');
  until(({ phase }) => phase === 'lost');
  expect(state()).toMatchObject({ lastLoss: 'taken', sanity: 0, score: 0 });
  expect(screen.getByText('THE SHADOW TOOK IT:')).toBeVisible();
  expect(meter()).toBeNull();
});

it('shows that the band holds it off, and honours a fish that is snatched from it', () => {
  hookPursued(72);
  expect(meter()).toHaveTextContent('Held off');
  Object.assign(fightOf(session.world), { stamina: 0.01, lastRun: null });
  until(({ hooked }) => {
    if (hooked) fightOf(session.world).tension = 72;
    return !hooked;
  });
  expect(region('Catch')).toHaveTextContent('Snatched from the shadow');
});
