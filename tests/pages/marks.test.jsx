import { act, fireEvent, render, screen, within } from '@testing-library/react';
import { MemoryRouter, useLocation } from 'react-router-dom';
import { afterEach, describe, expect, it } from 'vitest';
import { SPECIES, speciesOf } from '@/catalogue/species';
import { fightOf } from '@/game/line/state';
import AquariumPage from '@/pages/aquarium/AquariumPage';
import { useSettings } from '@/save/settings';
import { useAddressFault } from '@/ui/addresses';
import FINISHED from '../fixtures/saves/finished-0.1.0.json';
import MARKED from '../fixtures/saves/marks.json';
import { FishingPage, session } from './game.js';
import {
  button,
  guidance,
  hook,
  openLake,
  overwindUntil,
  pass,
  region,
  startFrom,
  state,
  tapKey,
  until,
} from './lake.jsx';
import { loadSave, stored } from './saves.js';

const guide = () => screen.getByRole('group', { name: 'Field guide' });
const Address = () => <output aria-label="Address">{useLocation().search}</output>;

function open(Page, address) {
  render(
    <MemoryRouter initialEntries={[address]}>
      <Page />
      <Address />
    </MemoryRouter>,
  );
}

function openAquarium(save, search) {
  loadSave(save);
  open(AquariumPage, `/aquarium${search}`);
}

/** All 128, with every mark except those of the species that `lacks` picks. */
const allMarksBut = (lacks, changes) => ({
  ...FINISHED.state,
  points: 0,
  tank: [],
  tier: 1,
  species: Object.fromEntries(
    SPECIES.map((species) => [
      species.id,
      { caught: 3, cursed: 1, clean: 1, bestLengthCm: species.maxLengthCm, ...(lacks(species) && changes) },
    ]),
  ),
});

afterEach(() => act(() => useSettings.setState({ units: 'metric' })));

describe('the aquarium', () => {
  it("shows an old save's trophies and cursed catches, overall, by water and on each silhouette", () => {
    openAquarium(FINISHED.state, '?tier=1');
    expect(screen.getByRole('main')).toHaveTextContent(
      /27 trophies 61 cursed 0 clean.*1 trophy 1 cursed 0 clean/,
    );
    expect(button(/^Bleak/)).toHaveAccessibleDescription('trophy mark');
    expect(button(/^Roach/)).toHaveAccessibleDescription('no marks');
  });

  it('says what each missing mark needs', () => {
    openAquarium(MARKED.state, '?species=bluegill');
    expect(guide()).toHaveTextContent('AppetiteA sinking lure');
    expect(screen.getByRole('list', { name: 'Marks' })).toHaveTextContent(
      'Trophy Land one of 26.2 cm or moreCursed Land a cursed oneClean Land one with no wrong answer',
    );
  });

  it('gives the lie and depth of an uncaught fish, and a link there, but not yet its appetite or moves', () => {
    openAquarium({}, '?species=tench');
    expect(guide()).toHaveTextContent(/LieLily Pads and Reed EdgeDepth1\.7–2\.2 m, on the bottom/);
    expect(guide()).not.toHaveTextContent(/still lure|It runs/);
    expect(within(guide()).getByRole('img', { name: 'Reed Shallows, in section' })).toBeVisible();
    expect(within(guide()).getByRole('link')).toHaveAttribute('href', '/fishing?seek=tench');
  });

  it('gives the rest once she has met it, in her units, and still no name', () => {
    useSettings.setState({ units: 'imperial' });
    openAquarium(MARKED.state, '?species=tench');
    expect(guide()).toHaveTextContent(/5\.7–7\.3 ft, on the bottomAppetiteA still lure.*MovesIt runs/);
    expect(guide()).not.toHaveTextContent(/\d m\b|Tench/);
  });

  it('links a fish of a closed water to the rod that opens it', () => {
    openAquarium({}, '?species=brown-trout');
    const link = within(guide()).getByRole('link', { name: 'Opens with Reedcutter level 3' });
    expect(link).toHaveAttribute('href', '/rods?rod=reedcutter');
  });
});

describe('the lake', () => {
  it("follows a field guide's link to the water and the lie, once", () => {
    startFrom({ rods: { reedcutter: 3 } });
    open(FishingPage, '/fishing?seek=brown-trout&seed=4');
    expect([state().tier, stored().tier]).toEqual([2, 2]);
    expect(speciesOf('brown-trout').lies).toContain(session.world.angler.pursuit.lie.id);
    expect(screen.getByRole('status', { name: 'Address' })).toHaveTextContent(/^\?seed=4$/);
  });

  it.each([
    ['dodo', 'no such species'],
    ['wahoo', 'Open Blue, which opens with'],
    ['leviathan', 'Only the Bell brings it'],
  ])('says why it cannot seek %s', (id, words) => {
    startFrom({});
    open(FishingPage, `/fishing?seek=${id}`);
    expect(useAddressFault.getState()).toContain(words);
    expect([state().tier, session.world.angler.pursuit]).toEqual([1, null]);
  });

  it('has the same guide in its Fishdex, for any water, and sets out from there', () => {
    openLake({ ...MARKED.state, rods: { reedcutter: 3 } });
    fireEvent.click(button(/^Fishdex/));
    const sheet = within(screen.getByRole('dialog'));
    const totals = () =>
      ['All waters', 'This water'].map((name) => sheet.getByRole('group', { name }).textContent);
    fireEvent.click(sheet.getByText('European Perch'));
    expect(guide()).toHaveTextContent(/Drop-off and Sunken Punt.*Trophy EarnedCursed EarnedClean Earned/);
    fireEvent.click(sheet.getByLabelText('Next water'));
    expect(totals()).toEqual([
      expect.stringContaining('1 trophy'),
      expect.stringMatching(/River Mouth.*0 trophies/),
    ]);
    fireEvent.click(sheet.getAllByText(/^Uncaught/)[0]);
    fireEvent.click(sheet.getByText('Take me there'));
    expect(screen.queryByRole('dialog')).toBeNull();
    expect([state().tier, session.world.quarry.tier, session.world.angler.pursuit.arrived]).toEqual([
      2,
      2,
      false,
    ]);
  });

  it('remembers a fish that she hooked and lost as met, and not as caught', () => {
    openLake();
    hook();
    const { id } = fightOf(session.world).fish.species;
    overwindUntil(({ phase }) => phase === 'lost');
    expect(stored()).toMatchObject({ species: {}, tank: [], points: 0, met: expect.arrayContaining([id]) });
  });

  it("says on the card and by ear that a catch has earned a mark, which the assist's does", () => {
    useSettings.setState({ assist: 'on' });
    openLake(allMarksBut(() => true, { clean: 0 }));
    tapKey('Space');
    until(({ phase }) => phase === 'landed');
    expect(region('Catch')).toHaveTextContent('New mark: Clean');
    expect(screen.getByText(/^Caught: .* New mark: Clean\.$/)).toHaveRole('status');
    expect(stored().species[state().landed.species].clean).toBe(1);
  });
});

describe('the Wisp, after 128', () => {
  it('counts the marks left, and leads to the fish that is sent for one', () => {
    openLake(allMarksBut(({ id }) => id === 'tench', { cursed: 0 }));
    expect(guidance()).toHaveTextContent('1 mark left here. Gold');
    act(() => window.setGameState({ sanity: 20 }));
    expect(guidance()).toHaveTextContent('1 mark left here. A rest at the dock');
    tapKey('KeyQ');
    expect(guidance()).toHaveTextContent('Fish on, and a mark will come.');
    session.world.stock.repeats = 5;
    pass(50);
    tapKey('KeyQ');
    expect(guidance()).toHaveTextContent(/A cursed Tench swims at the (Lily Pads|Reed Edge): \d+ m/);
  });

  it('names the nearest water that has marks left, asked or not, and opens the picker there', () => {
    openLake(allMarksBut(({ tier }) => tier === 3 || tier === 7, { clean: 0 }));
    const words = 'Every mark here is yours. Drowned Forest has 15 more.';
    expect(guidance()).toHaveTextContent(words);
    tapKey('KeyQ');
    expect(guidance()).toHaveTextContent(words);
    fireEvent.click(button('Waters'));
    expect(button('Fish Drowned Forest')).toBeVisible();
  });

  it('says when there are none left at all', () => {
    openLake(allMarksBut(() => false));
    expect(guidance()).toHaveTextContent('Every fish and every mark is yours.');
  });
});
