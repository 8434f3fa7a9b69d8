import { describe, expect, test } from 'vitest';
import { speciesInTier } from '@/catalogue/species';
import { TIERS } from '@/catalogue/tiers';
import { wispTarget } from '@/game/angler/following';
import { placeAngler } from '@/game/angler/placement';
import { rollSpecimen } from '@/game/fish/specimen';
import { holdingOf, summon } from '@/game/fish/stock';
import { catchOf, fightOf, phaseOf } from '@/game/line/state';
import { distance } from '@/game/space/body';
import { Random } from '@/maths/random';
import { waterOf } from '@/waters';
import { kitFor, startGame } from './play';

const hasArrived = ({ events }) => events.some(({ kind }) => kind === 'arrived');

describe('the assist', () => {
  const players = {
    nothing: {},
    everything: { button: true },
    mashing: ({ time }) => ({ button: time % 0.4 < 0.2 }),
  };

  test.each(Object.keys(players))(
    'strikes and lands a cursed fish of every water for one who presses %s',
    (name) => {
      for (const { number } of TIERS) {
        const game = startGame({ tier: number, kit: kitFor(number, { assist: true }) });
        game.getBite(speciesInTier(number)[0].id, true);
        game.play(120, players[name], () => catchOf(game.world));
        expect(catchOf(game.world)).toMatchObject({ cursed: true, clean: false });
        expect(game.events.map(({ kind }) => kind)).toContain('tell');
      }
    },
  );
});

test('a cast, each tell and a mistake let pass are reported', () => {
  const { hookEndless, fight, events } = startGame();
  hookEndless('run', 'roach');
  fight({ button: true });
  expect([...new Set(events.map(({ kind }) => kind))].filter((kind) => kind !== 'thrash')).toEqual([
    'cast',
    'splash',
    'noticed',
    'bite',
    'hooked',
    'tell',
    'spared',
    'lost',
  ]);
  expect(events.find(({ kind }) => kind === 'tell').move).toBe('run');
});

describe('the Wisp', () => {
  const allBut = (tier, id) =>
    new Set(speciesInTier(tier).flatMap((species) => (species.id === id ? [] : species.id)));

  test('leads to the lie that holds something new, and with nothing new, to the nearest', () => {
    const { world, kit } = startGame({ kit: kitFor(1, { caughtSpecies: allBut(1) }) });
    expect(wispTarget(world, kit).lie).toBe(world.water.lies[0]);
    const far = world.holdings[1].fish.find(({ species }) => !species.lies.includes(world.lie.id));
    kit.caughtSpecies.delete(far.species.id);
    const { lie, fish } = wispTarget(world, kit);
    expect(fish.species).toBe(far.species);
    expect(far.species.lies).toContain(lie.id);
  });

  test('passes over a new fish that her rod cannot reach', () => {
    const kit = { ...kitFor(8), rod: kitFor(1).rod };
    const { world } = startGame({ tier: 8, kit });
    expect(wispTarget(world, kit).fish.station.depth).toBeLessThan(world.water.column.bands[1][0]);
  });

  test.each(TIERS)(
    'leads her from anywhere in the $name to each lie, where the assist hooks what is new',
    ({ number }) => {
      const { lies } = waterOf(number);
      for (const [seed, lie] of lies.entries()) {
        const random = new Random(seed);
        const species = random.pick(speciesInTier(number).filter((each) => each.lies.includes(lie.id)));
        const game = startGame({
          tier: number,
          seed,
          kit: kitFor(number, { assist: true, caughtSpecies: allBut(number, species.id) }),
        });
        const { world } = game;
        for (const { fish } of world.holdings)
          fish.splice(0, Infinity, ...fish.filter((each) => each.species !== species));
        summon(world, holdingOf(world, lie), rollSpecimen(species, false, random));
        placeAngler(world, { x: random.between(-50, 50), z: random.between(-50, 50), heading: seed });
        game.command('follow');
        game.play(90, {}, () => hasArrived(world));
        game.play(0.5);
        expect(distance(world.lure, lie), lie.id).toBeLessThan(2.5);
        game.tap();
        game.play(40, {}, () => phaseOf(world) !== 'casting' && phaseOf(world) !== 'bite');
        expect(fightOf(world)?.fish.species.id, lie.id).toBe(species.id);
      }
    },
  );

  test('has her board the skiff for a lie beyond the shelf, and lets go when she steers', () => {
    const { world, kit, command, play } = startGame({ kit: kitFor(1, { caughtSpecies: allBut(1) }) });
    const [fish] = world.holdings[3].fish.filter(({ species }) => !species.lies.includes(world.lie.id));
    kit.caughtSpecies.delete(fish.species.id);
    command('follow');
    play(4);
    expect(world.angler).toMatchObject({ stance: 'aboard', pursuit: { arrived: false } });
    play(0.1, { x: 1 });
    expect(world.angler).toMatchObject({ pursuit: null, goal: null });
  });
});
