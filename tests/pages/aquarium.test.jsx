import { act, cleanup, fireEvent, render, screen, within } from '@testing-library/react';
import { MemoryRouter } from 'react-router-dom';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { FIELD_NOTES } from '@/catalogue/notes';
import { SPECIES } from '@/catalogue/species';
import AquariumPage from '@/pages/aquarium/AquariumPage';
import { useListView } from '@/pages/aquarium/list/FishList';
import { NO_TANK, useGallery } from '@/play/stores/gallery';
import { failScene, retryScene } from '@/play/stores/stage';
import { loadSave, stored } from './saves.js';

const kept = (species, lengthCm, more) => ({
  species,
  lengthCm,
  weightKg: 0.46,
  cursed: false,
  caughtAt: '2026-12-20T12:00:00Z',
  ...more,
});
const PERCH = kept('european-perch', 31.5);
const SMALL_PERCH = kept('european-perch', 14);
const TROUT = kept('brown-trout', 52);

const press = (name) => fireEvent.click(screen.getByRole('button', { name }));
const rows = () => within(screen.getByRole('list', { name: 'Kept fish' })).getAllByRole('button');
const tell = (news) => act(() => useGallery.setState(news));

function openAquarium(tank, address = '', more = {}) {
  const species = {};
  for (const fish of tank) {
    const { caught = 0, bestLengthCm = 0 } = species[fish.species] ?? {};
    species[fish.species] = { caught: caught + 1, bestLengthCm: Math.max(bestLengthCm, fish.lengthCm) };
  }
  loadSave({ species, tank, ...more });
  render(
    <MemoryRouter initialEntries={[`/aquarium${address}`]}>
      <AquariumPage />
    </MemoryRouter>,
  );
}

afterEach(() => {
  tell(NO_TANK);
  act(retryScene);
  act(() => useListView.setState(useListView.getInitialState()));
});

describe('while the tank loads', () => {
  it('the counts and the spiral can already be read', () => {
    openAquarium([PERCH, SMALL_PERCH, TROUT], '?tier=2');
    expect(screen.getByRole('progressbar', { name: 'Loading the 3D scene' })).toBeInTheDocument();
    expect(screen.getByRole('main')).toHaveTextContent(/2\/128 species.*River Mouth1\/16 species/);
    press('Gallery: River Mouth');
    expect(screen.getAllByRole('radio')).toHaveLength(8);
  });

  it('a stroke follows the fish as they are built', () => {
    openAquarium([PERCH]);
    tell({ built: 0.4 });
    expect(screen.getByRole('progressbar', { name: 'Fish arriving' })).toHaveAttribute('aria-valuenow', '40');
    tell({ built: 1 });
    expect(screen.queryByRole('progressbar', { name: 'Fish arriving' })).toBeNull();
  });
});

describe('with nothing caught', () => {
  it('invites her to the lake, and shows every species as uncaught', () => {
    openAquarium([]);
    expect(screen.getByRole('link', { name: 'Go fishing' })).toHaveAttribute('href', '/fishing');
    expect(screen.getAllByRole('button', { name: /^Uncaught species/ })).toHaveLength(16);
  });

  it('gives a hint for an uncaught species, and keeps its name back', () => {
    openAquarium([], '?species=tench');
    expect(screen.getByRole('region', { name: 'Uncaught' })).toHaveTextContent(/Lily Pads.*on the bottom/);
    expect(screen.getByRole('main')).not.toHaveTextContent('Tench');
  });

  it('says what opens a gallery that her rod cannot reach', () => {
    openAquarium([PERCH], '?tier=3');
    expect(screen.getByText('This water opens with Rivermark level 1.')).toBeInTheDocument();
    expect(screen.getByRole('link', { name: 'Upgrade a rod' })).toHaveAttribute(
      'href',
      '/rods?rod=rivermark',
    );
  });
});

describe('galleries', () => {
  const inWater = () => useGallery.getState().residents.map(({ fish }) => fish.lengthCm);

  it('opens on all waters with the best of each species first, and the spiral narrows that', () => {
    openAquarium([
      SMALL_PERCH,
      kept('european-perch', 60, { cursed: true }),
      PERCH,
      kept('roach', 10),
      TROUT,
    ]);
    expect(inWater()).toEqual([52, 31.5, 10, 14, 60]);
    press(/^Gallery/);
    fireEvent.click(screen.getAllByRole('radio')[1]);
    expect(inWater()).toEqual([52]);
    press('All waters');
    expect(inWater()).toHaveLength(5);
  });

  it.each(['?tier=9', '?tier=<b>', '?species=constructor', '?tier=1.5&species='])(
    'falls back from the address %s',
    (address) => {
      openAquarium([TROUT, kept('fish-from-a-later-build', 20)], address);
      expect(useGallery.getState()).toMatchObject({ gallery: 2, chosen: null });
      expect(inWater()).toEqual([52]);
    },
  );

  it('marks a complete collection', () => {
    openAquarium(SPECIES.map(({ id, minLengthCm }) => kept(id, minLengthCm)));
    expect(screen.getByRole('main')).toHaveTextContent('128/128 complete');
    expect(useGallery.getState().completion).toBe(1);
  });
});

describe('inspecting', () => {
  it('tells all about the fish, and Escape goes back to the tank', () => {
    openAquarium([PERCH]);
    press(/^European Perch/);
    const panel = screen.getByRole('region', { name: 'European Perch' });
    for (const fact of [
      'Tier 1 · Reed Shallows',
      'Perca fluviatilis',
      'common',
      'Length31.5 cm',
      'Weight460 g',
      'Dec 2026',
      'Best length31.5 cm',
    ]) {
      expect(panel).toHaveTextContent(fact);
    }
    expect(panel).toHaveTextContent(FIELD_NOTES['european-perch']);
    expect(panel).toHaveTextContent('It runs, at an even pace');
    expect(
      within(panel).getByRole('img', { name: /31.5 cm European Perch beside the angler/ }),
    ).toBeInTheDocument();
    expect(within(panel).getByRole('heading')).toHaveFocus();
    expect(useGallery.getState().chosen.fish).toEqual(PERCH);
    fireEvent.keyDown(document.activeElement, { key: 'Escape' });
    expect(useGallery.getState().chosen).toBeNull();
  });

  it('follows an address to a species in another gallery', () => {
    openAquarium([PERCH, TROUT], '?tier=1&species=brown-trout');
    expect(useGallery.getState()).toMatchObject({ gallery: 2, chosen: { fish: TROUT } });
  });

  it('chooses the fish under the pointer, and passes turns and zooms to the tank', () => {
    openAquarium([PERCH, SMALL_PERCH]);
    const { residents, pane } = useGallery.getState();
    const controls = { fishAt: () => residents[1].key, turn: vi.fn(), zoom: vi.fn() };
    tell({ controls });
    fireEvent.click(pane);
    expect(useGallery.getState().chosen.fish).toEqual(SMALL_PERCH);
    press('Turn left');
    press('Zoom in');
    expect(controls.turn).toHaveBeenCalledOnce();
    expect(controls.zoom.mock.calls[0][0]).toBeGreaterThan(1);
  });

  it('releases a spare only once she confirms, keeps the record, and never offers the last', () => {
    openAquarium([PERCH, SMALL_PERCH], '?species=european-perch');
    press('Release');
    expect(screen.getByRole('dialog')).toHaveTextContent('It holds your record for length');
    press('Keep it');
    expect(stored().tank).toHaveLength(2);
    press('Release');
    press('Release it');
    expect(stored().tank).toEqual([SMALL_PERCH]);
    expect(screen.getByRole('status')).toHaveTextContent('Your 31.5 cm European Perch is back in the lake.');
    expect(screen.getByRole('region', { name: 'European Perch' })).toHaveTextContent('Best length31.5 cm');
    expect(screen.queryByRole('button', { name: 'Release' })).toBeNull();
  });
});

it('says why a cursed fish is longer than the record', () => {
  const tank = [{ ...PERCH, cursed: true }];
  openAquarium(tank, '?species=european-perch', { species: { 'european-perch': { caught: 1, cursed: 1 } } });
  expect(screen.getByRole('main')).toHaveTextContent(/Best lengthNone.*Cursed fish set no record/);
});

describe('watching', () => {
  it('Feed, or a tap on open water, drops food, and the taker is named', () => {
    openAquarium([PERCH]);
    const { residents, pane } = useGallery.getState();
    const controls = { fishAt: () => null, feed: vi.fn() };
    tell({ controls });
    press('Feed');
    fireEvent.click(pane, { clientX: 30, clientY: 40 });
    expect(controls.feed.mock.calls).toEqual([[], [{ x: 30, y: 40 }]]);
    tell({ meal: { resident: residents[0], count: 1 } });
    const said = screen.getByText(/^The European Perch \w+s it/);
    const region = said.closest('[aria-live]');
    tell({ meal: { resident: residents[0], count: 2 } });
    expect(within(region).getByText(said.textContent)).not.toBe(said);
  });

  it('Just watch leaves only Feed and the way back, and lets the camera drift', () => {
    openAquarium([PERCH]);
    tell({ controls: {} });
    press('Just watch');
    expect(useGallery.getState().drifting).toBe(true);
    expect(screen.getAllByRole('button')).toHaveLength(2);
    fireEvent.keyDown(document.body, { key: 'Escape' });
    expect(useGallery.getState().drifting).toBe(false);
  });
});

describe('the list', () => {
  it('searches every gallery, and keeps its search and sort', () => {
    openAquarium([PERCH, TROUT], '?tier=1');
    press('Fish list');
    fireEvent.change(screen.getByRole('combobox'), { target: { value: 'Name' } });
    fireEvent.change(screen.getByRole('searchbox'), { target: { value: 'Trout ' } });
    fireEvent.click(rows()[0]);
    expect(useGallery.getState()).toMatchObject({ gallery: 2, chosen: { fish: TROUT } });
    press('Back to the tank');
    press('Close the list');
    press('Fish list');
    expect(screen.getByRole('searchbox')).toHaveValue('Trout ');
    expect(screen.getByRole('combobox')).toHaveValue('Name');
  });

  it('searches, sorts, and opens the very fish chosen', () => {
    openAquarium([SMALL_PERCH, TROUT, PERCH]);
    press('Fish list');
    fireEvent.change(screen.getByRole('combobox', { name: 'Sort by' }), { target: { value: 'Longest' } });
    expect(rows().map(({ textContent }) => textContent.match(/[\d.]+ cm/)[0])).toEqual([
      '52.0 cm',
      '31.5 cm',
      '14.0 cm',
    ]);
    fireEvent.change(screen.getByRole('searchbox'), { target: { value: 'PERCA' } });
    expect(rows()).toHaveLength(2);
    fireEvent.click(rows()[1]);
    expect(useGallery.getState().chosen.fish).toEqual(SMALL_PERCH);
    fireEvent.change(screen.getByRole('searchbox'), { target: { value: '(' } });
    expect(screen.getByText('No kept fish matches that.')).toBeInTheDocument();
  });

  it('draws a few rows of 3,000, and the keyboard reaches the last', () => {
    openAquarium(Array.from({ length: 3000 }, (_, index) => kept('roach', 10 + index / 100)));
    press('Fish list');
    fireEvent.change(screen.getByRole('combobox'), { target: { value: 'Longest' } });
    expect(rows().length).toBeLessThan(30);
    fireEvent.keyDown(rows()[0], { key: 'End' });
    expect(document.activeElement).toHaveTextContent('10.0 cm');
    expect(document.activeElement.parentElement).toHaveAttribute('aria-posinset', '3000');
  });
});

describe('when drawing fails', () => {
  it('a fish that cannot be built leaves a label with its name and tier', () => {
    openAquarium([PERCH, TROUT]);
    tell({ failed: ['brown-trout'] });
    expect(screen.getByRole('list', { name: 'Fish that could not be shown' })).toHaveTextContent(
      /^Brown Trout Tier 2/,
    );
    expect(stored().tank).toEqual([PERCH, TROUT]);
  });

  it('without 3D the fish are drawn as specimens, and can still be chosen', () => {
    openAquarium([PERCH, TROUT]);
    act(() => failScene('No WebGL.'));
    const specimens = within(screen.getByRole('list', { name: 'Specimens in the tank' }));
    expect(specimens.getAllByRole('listitem')).toHaveLength(2);
    fireEvent.click(specimens.getByRole('listitem', { name: 'Brown Trout' }).firstChild);
    expect(screen.getByRole('region', { name: 'Brown Trout' })).toBeInTheDocument();
    expect(screen.getByRole('button', { name: 'Retry 3D' })).toBeInTheDocument();
  });

  it('without 3D it says so when not every fish is drawn', () => {
    openAquarium(Array.from({ length: 30 }, (_, index) => kept('european-perch', 12 + index)));
    act(() => failScene('No WebGL.'));
    const drawn = within(screen.getByRole('list', { name: 'Specimens in the tank' })).getAllByRole(
      'listitem',
    );
    expect(screen.getByRole('main')).toHaveTextContent(`30 fish, ${drawn.length} on show`);
  });
});

describe('the altars', () => {
  it('counts those that are awake, and keeps only their verses to reread', () => {
    openAquarium([PERCH], '', { altars: [5, 3] });
    press(/Altars.*2 of 5 altars awake/);
    const verses = screen.getByRole('dialog', { name: 'Five altars' });
    const titles = within(verses).getAllByRole('heading', { level: 3 });
    expect(titles.map((title) => title.textContent)).toEqual([
      'The Watch',
      'Asleep',
      'The Promise',
      'Asleep',
      'Asleep',
    ]);
    expect(verses).toHaveTextContent('A pike keeps the gate');
    expect(verses).not.toHaveTextContent('Mullet');
    expect(verses).toHaveTextContent('You hold the Ghost Knife.The fifth gives the Bell');
  });

  it('offers the ending again, but only to a whole collection', () => {
    const showVerses = (species) => {
      cleanup();
      openAquarium([PERCH], '', {
        species: Object.fromEntries(species.map(({ id }) => [id, { caught: 1 }])),
      });
      press(/Altars/);
    };
    showVerses(SPECIES.slice(1));
    expect(screen.queryByRole('button', { name: 'See the ending' })).toBeNull();
    showVerses(SPECIES);
    press('See the ending');
    expect(screen.getByRole('dialog', { name: '128 of 128' })).toHaveTextContent('Fish landed128');
    press('Back to the tank');
    expect(screen.queryByRole('dialog')).toBeNull();
  });

  it('says that only the Bell brings the Leviathan', () => {
    openAquarium([PERCH], '?species=leviathan');
    expect(screen.getByRole('region', { name: 'Uncaught' })).toHaveTextContent(
      /Only the Bell.*From18.0 mTo24.0 m/,
    );
  });

  it('gives the Leviathan in metres and tonnes', () => {
    openAquarium([kept('leviathan', 2143, { weightKg: 39_366 })], '?species=leviathan');
    expect(screen.getByRole('region', { name: 'Leviathan' })).toHaveTextContent('Length21.4 mWeight39.4 t');
  });
});
