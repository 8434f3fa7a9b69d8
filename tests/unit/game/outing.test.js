import { describe, expect, test } from 'vitest';
import { speciesInTier, speciesOf } from '@/catalogue/species';
import { contextOf } from '@/game/angler/context';
import { placeAngler } from '@/game/angler/placement';
import { drawSpecimen } from '@/game/fish/specimen';
import { phaseOf } from '@/game/line/state';
import { createOuting, cursedShare, depthLabelOf } from '@/game/night/outing';
import { kitFor, startGame } from './play';

const knowing = (...ids) => kitFor(1, { caughtSpecies: new Set(ids), catches: 10 });

describe('a landing', () => {
  test.each([
    [false, { normalCount: 1, cursedCount: 0, sanity: 53 }],
    [true, { normalCount: 0, cursedCount: 1, sanity: 38 }],
  ])('scores, counts and moves sanity (cursed: %s)', (cursed, expected) => {
    const { world, land, events } = startGame();
    world.outing.sanity = 50;
    const fish = land('roach', cursed);
    expect(world.outing).toEqual({ ...expected, score: fish.points });
    expect(events.filter(({ kind }) => kind === 'landed')).toEqual([{ kind: 'landed', fish }]);
  });

  test('pays more for a first catch, and about double for a cursed fish', () => {
    const usual = startGame({ kit: knowing('roach') }).land('roach').points;
    expect(usual).toBeGreaterThanOrEqual(12);
    expect(usual).toBeLessThan(20);
    expect(startGame().land('roach').points).toBeGreaterThan(usual);
    expect(startGame({ kit: knowing('roach') }).land('roach', true).points / usual).toBeCloseTo(2, 0);
  });

  test.each([
    [1, 'silver-shiver', false, 12],
    [2, 'lantern-gill', false, 18],
    [3, 'gravebone', true, 45],
    [5, 'red-choir', true, 65],
    [7, 'void-maw', true, 95],
  ])('pays a legend its fixed points: tier %i, %s', (tier, id, cursed, points) => {
    expect(startGame({ tier }).land(id, cursed).points).toBe(points);
  });

  test('waits for a fresh press, which keeps the fish and casts again', () => {
    const { world, land, play, step, tap } = startGame();
    land();
    play(5, { button: true, x: 1 });
    step();
    expect(phaseOf(world)).toBe('landed');
    tap();
    expect(phaseOf(world)).toBe('casting');
  });

  test('may be released, for the same points and three sanity', () => {
    const { world, land, command, events } = startGame({ kit: knowing('roach') });
    world.outing.sanity = 50;
    const { points } = land('roach');
    command('release');
    expect(world.outing).toMatchObject({ score: points, sanity: 56 });
    expect(events.at(-1).kind).toBe('released');
  });

  test('of the first of a species cannot be released', () => {
    const { world, land, command } = startGame();
    land('roach');
    command('release');
    expect(phaseOf(world)).toBe('landed');
  });
});

describe('the night', () => {
  test.each([
    [1, { score: 119 }, 'Shallows'],
    [1, { score: 120 }, 'Black Tide'],
    [4, { score: 299 }, 'Shallows'],
    [4, { score: 300 }, 'Black Tide'],
    [1, { score: 500, cursedCount: 2 }, 'Black Tide'],
    [1, { cursedCount: 3 }, 'Cursed Depths'],
  ])('in tier %i, %o reads %s', (tier, outing, label) => {
    expect(depthLabelOf({ ...createOuting(), ...outing }, tier)).toBe(label);
  });

  test('curses more fish as the score rises, up to 52%, and that many while sanity is low', () => {
    const share = (outing) => cursedShare({ ...createOuting(), ...outing }, 1);
    expect([share({}), share({ score: 1e6 }), share({ sanity: 34 })]).toEqual([0, 0.52, 0.52]);
    expect(share({ score: 400 })).toBeGreaterThan(share({ score: 100 }));
  });

  test('sends no cursed fish before her third catch', () => {
    const { world } = startGame({ tier: 3 });
    world.outing.sanity = 0;
    const cursedAfter = (catches) =>
      Array.from({ length: 1000 }, () => drawSpecimen(world, kitFor(3, { catches }))).filter(
        ({ cursed }) => cursed,
      );
    expect(cursedAfter(2)).toEqual([]);
    expect(cursedAfter(3).length / 1000).toBeCloseTo(0.52, 1);
  });

  test('starts anew when she rests at the dock', () => {
    const { world, command, events } = startGame();
    Object.assign(world.outing, { score: 200, sanity: 20 });
    placeAngler(world, { x: 3, z: 1, heading: 0 });
    expect(contextOf(world)).toBe('rest');
    command('context');
    expect(world.outing).toEqual(createOuting());
    expect(events.at(-1)).toMatchObject({ kind: 'rested', outing: { score: 200 } });
  });
});

describe('the rule against grind', () => {
  const lacking = (tier, ...missing) =>
    kitFor(tier, {
      catches: 20,
      caughtSpecies: new Set(speciesInTier(tier).flatMap(({ id }) => (missing.includes(id) ? [] : id))),
    });
  const summoned = ({ holdings }) =>
    holdings.flatMap(({ lie, fish }) =>
      fish.filter(({ lingers }) => lingers).map(({ species }) => [species.id, lie.id]),
    );

  test('sends an uncaught species after five repeats running, which arrives at its home and stays there', () => {
    const { world, land, command, play } = startGame({ kit: lacking(1, 'tench') });
    for (let repeat = 0; repeat < 5; repeat++) {
      expect(summoned(world)).toEqual([]);
      land('roach');
      command('keep');
    }
    const [[species, lie]] = summoned(world);
    expect(species).toBe('tench');
    expect(speciesOf('tench').lies).toContain(lie);
    placeAngler(world, { ...world.water.lies.find(({ id }) => id === lie), heading: 0 });
    play(120);
    expect(summoned(world)).toEqual([['tench', lie]]);
  });

  test('sends one after 90 s with none in the water', () => {
    const { world, kit, play } = startGame({ kit: lacking(1) });
    play(89.9);
    for (const { fish } of world.holdings)
      fish.splice(0, Infinity, ...fish.filter(({ species }) => species.id !== 'tench'));
    kit.caughtSpecies.delete('tench');
    play(0.05);
    expect(summoned(world)).toEqual([]);
    play(0.1);
    expect(summoned(world)).toEqual([['tench', expect.any(String)]]);
  });

  test('never sends the Leviathan', () => {
    const { world, step } = startGame({ tier: 8, kit: lacking(8, 'leviathan') });
    world.stock.repeats = 5;
    step();
    expect(summoned(world)).toEqual([]);
  });
});
