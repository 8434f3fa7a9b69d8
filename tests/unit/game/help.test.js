import { describe, expect, test } from 'vitest';
import { speciesInTier } from '@/catalogue/species';
import { TIERS } from '@/catalogue/tiers';
import { wispTarget } from '@/game/angler/following';
import { placeAngler } from '@/game/angler/placement';
import { catchOf, phaseOf, suitorOf } from '@/game/line/state';
import { distance } from '@/game/space/body';
import { Random } from '@/maths/random';
import { fumbler, kitFor, startGame } from './play';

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
  const { hook, fight, events } = startGame();
  hook('roach');
  fight(fumbler('run'));
  expect(events.slice(0, 6).map(({ kind }) => kind)).toEqual([
    'cast',
    'splash',
    'bite',
    'hooked',
    'tell',
    'spared',
  ]);
  expect(events[4].move).toBe('run');
});

describe('the Wisp', () => {
  test('prefers a summoned fish, then an uncaught one, then the nearest', () => {
    const { world, kit } = startGame();
    const byDistance = world.shoal.toSorted(
      (one, other) => distance(one, world.angler) - distance(other, world.angler),
    );
    const farthest = byDistance.at(-1);
    farthest.summoned = true;
    expect(wispTarget(world, kit)).toBe(farthest);
    farthest.summoned = false;
    speciesInTier(1).forEach(({ id }) => kit.caughtSpecies.add(id));
    expect(wispTarget(world, kit)).toBe(byDistance[0]);
    kit.caughtSpecies.delete(farthest.species.id);
    expect(wispTarget(world, kit).species).toBe(farthest.species);
  });

  test.each(TIERS)('leads her from anywhere in the $name to a fish that a tap then catches', ({ number }) => {
    for (let seed = 0; seed < 10; seed++) {
      const game = startGame({ tier: number, seed });
      const { world, kit } = game;
      const random = new Random(seed);
      const spread = seed % 2 ? 50 : 10;
      placeAngler(world, {
        x: random.between(-spread, spread),
        z: random.between(-spread, spread),
        heading: seed,
      });
      game.play(3);
      const fish = Object.assign(random.pick(world.shoal), { summoned: true });
      expect(wispTarget(world, kit)).toBe(fish);
      game.command('follow');
      game.play(90, {}, () => hasArrived(world));
      expect(hasArrived(world), `seed ${seed}`).toBe(true);
      game.play(3);
      expect(distance(world.lure, fish), `seed ${seed}`).toBeLessThan(2.5);
      game.tap();
      game.play(6, {}, () => phaseOf(world) === 'bite');
      expect([seed, phaseOf(world), suitorOf(world)]).toEqual([seed, 'bite', fish]);
    }
  });

  test('brings her a summoned fish that is shut in between rocks', () => {
    const { world, command, play, tap } = startGame({ tier: 3 });
    placeAngler(world, { x: -26, z: -28, heading: 0 });
    const fish = Object.assign(world.shoal[0], { x: -18.9, z: -25, summoned: true });
    play(20);
    expect(distance(fish, { x: -18.9, z: -25 })).toBeLessThan(1);
    command('follow');
    play(20, {}, () => hasArrived(world));
    expect(hasArrived(world)).toBe(true);
    tap();
    play(6, {}, () => phaseOf(world) === 'bite');
    expect([phaseOf(world), suitorOf(world)]).toEqual(['bite', fish]);
  });

  test('has her board the skiff for a fish beyond the shelf, and lets go when she steers', () => {
    const { world, command, play } = startGame();
    Object.assign(world.shoal[0], { x: -4, z: -20, summoned: true });
    command('follow');
    play(4);
    expect(world.angler).toMatchObject({ stance: 'aboard', pursuit: { arrived: false } });
    play(0.1, { x: 1 });
    expect(world.angler).toMatchObject({ pursuit: null, goal: null });
  });
});
