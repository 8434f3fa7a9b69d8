import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { RODS } from '@/catalogue/rods';
import { placeAngler } from '@/game/angler/placement';
import { drawSpecimen } from '@/game/fish/specimen';
import { holdingOf, MOST_FISH, summon } from '@/game/fish/stock';
import { bellStateOf } from '@/game/leviathan/bell';
import { drawGuardian } from '@/game/leviathan/guardians';
import { midnightOf } from '@/game/leviathan/Midnight';
import { catchOf, fightOf, phaseOf, suitorOf } from '@/game/line/state';
import { bearing, distance, pointFrom } from '@/game/space/body';
import { wrapAngle } from '@/maths/scalar';
import { angler } from '../../../scripts/balance/bots';
import { battleOnce } from '../../../scripts/balance/midnight';
import { atMidnight, withBell } from './atMidnight.js';
import { kitFor, startGame } from './play.js';

const stagesOf = ({ events }) => events.filter(({ kind }) => kind === 'midnight').map(({ stage }) => stage);

test('a guardian that is wedged between rocks still gets to the lure', () => {
  const game = atMidnight({ tier: 1 });
  const { world } = game;
  game.strike();
  game.fightUntil('sounding');
  game.command('cut');
  const pairs = world.water.obstacles.flatMap((one) => world.water.obstacles.map((other) => [one, other]));
  const [one, other] = pairs.find(([a, b]) => a !== b && distance(a, b) < a.radius + b.radius);
  const middle = { x: (one.x + other.x) / 2, z: (one.z + other.z) / 2 };
  const across = bearing(one, other) + Math.PI / 2;
  placeAngler(world, { ...pointFrom(middle, across, -9, {}), heading: across });
  for (const guardian of midnightOf(world).guardians) pointFrom(middle, across, 3, guardian);
  game.strike();
  expect(phaseOf(world)).toBe('fighting');
});

test('only the Bell brings the Leviathan', () => {
  const { world, kit } = startGame({ tier: 8 });
  const drawn = new Set(Array.from({ length: 3000 }, () => drawSpecimen(world, kit).species.id));
  expect(drawn.size).toBe(15);
  expect(drawn).not.toContain('leviathan');
});

test('the Bell wants five altars, the skiff, a rod that reaches the Abyss and no line out', () => {
  const stateOf = (tier, kit, prepare = () => {}) => {
    const game = startGame({ tier, kit });
    prepare(game);
    const state = bellStateOf(game.world, kit);
    game.command('bell');
    return [state, midnightOf(game.world) !== null];
  };
  expect(stateOf(2, withBell({ altars: new Set([3, 4, 5, 6]) }))).toEqual([null, false]);
  expect(stateOf(1, withBell())).toEqual(['notAboard', false]);
  expect(stateOf(2, withBell({ rod: kitFor(7).rod }))).toEqual(['lightRod', false]);
  expect(stateOf(2, withBell(), (game) => game.hook())).toEqual(['busy', false]);
  expect(stateOf(2, withBell())).toEqual(['ring', true]);
});

test('the water restocks, and ringing again ends the midnight', () => {
  const { world, command, play } = startGame({ tier: 3, kit: withBell() });
  const before = [...world.shoal];
  command('bell');
  expect(world.shoal.filter((fish) => before.includes(fish))).toEqual([]);
  play(13);
  command('bell');
  play(6);
  expect(midnightOf(world)).toBeNull();
});

describe('the fight', () => {
  test('holding on: three rounds, and 45 s between them', () => {
    const game = atMidnight();
    const { world } = game;
    game.strike();
    const fight = fightOf(world);
    const patterns = new Set([fight.pattern]);
    for (const round of [2, 3]) {
      game.fightUntil('sounding');
      expect(game.fightUntil('hooked')).toBeCloseTo(45, 1);
      expect(midnightOf(world).round).toBe(round);
      patterns.add(fight.pattern);
    }
    game.fightUntil('landed');
    expect(patterns.size).toBe(3);
    expect(catchOf(world)).toMatchObject({ species: { id: 'leviathan' }, points: 2000 });
    game.command('keep');
    game.play(6);
    expect(midnightOf(world)).toBeNull();
  });

  test('cutting free: three guardians of that water bite at once, and then it takes the lure again', () => {
    const game = atMidnight({ tier: 4 });
    const { world } = game;
    game.strike();
    game.fightUntil('sounding');
    game.command('cut');
    for (let left = 3; left > 0; left--) {
      expect(midnightOf(world).guardians).toHaveLength(left);
      const began = world.time;
      game.strike();
      expect(world.time - began).toBeLessThan(4);
      expect(game.fightUntil()).toBeLessThan(15);
      expect(catchOf(world).species.tier).toBe(4);
    }
    game.strike();
    expect(midnightOf(world)).toMatchObject({ stage: 'hooked', round: 2 });
  });

  test.each([1, 2, 3, 4, 5, 6, 7, 8])(
    'in water %i, every guardian takes a lure that is left to sink',
    (tier) => {
      const { world, play, tap } = atMidnight({ tier });
      const midnight = midnightOf(world);
      for (let round = 0; round < 6; round++) {
        midnight.stage = 'guardians';
        midnight.guardians.splice(
          0,
          Infinity,
          summon(world, holdingOf(world, world.lie), drawGuardian(world), world.angler),
        );
        tap();
        play(8, {}, () => phaseOf(world) === 'bite');
        expect(suitorOf(world)?.species.id).toBe(midnight.guardians[0].species.id);
        expect(phaseOf(world)).toBe('bite');
        play(3, {}, () => phaseOf(world) === 'lost');
      }
    },
  );

  test.each([1.5, 3, -2])('once she has come round by %f radians, it is soon before her again', (turn) => {
    const { world, play } = atMidnight({ tier: 3 });
    const { angler } = world;
    placeAngler(world, { ...angler, heading: angler.heading + turn });
    play(5);
    const offBow = wrapAngle(bearing(angler, midnightOf(world).fish) - angler.heading);
    expect(Math.abs(offBow)).toBeLessThan(0.45);
  });

  test('the Open Blue sends its giants to stand guard, and never a fish that she could carry', () => {
    const { world } = atMidnight({ tier: 6 });
    const lengths = Array.from({ length: 200 }, () => drawGuardian(world).lengthCm);
    expect(Math.min(...lengths)).toBeGreaterThan(150);
  });

  test('a third tap of the Knife, which falls on the Bell, keeps the round that she has won', () => {
    const game = atMidnight();
    game.strike();
    game.fightUntil('sounding');
    game.command('cut');
    game.play(0.5);
    game.command('bell');
    expect(midnightOf(game.world)).toMatchObject({ stage: 'guardians', round: 2 });
    game.play(2);
    game.command('bell');
    expect(midnightOf(game.world).stage).toBe('leaving');
  });

  test('the assist wins it, and a second win pays nothing', () => {
    const game = atMidnight({ assist: true, caughtSpecies: new Set(['leviathan']) });
    game.tap();
    game.play(420, {}, () => catchOf(game.world));
    expect(catchOf(game.world)).toMatchObject({ species: { id: 'leviathan' }, points: 0 });
    expect(stagesOf(game).join(' ')).toBe(
      'shadow rising waiting hooked sounding hooked sounding hooked landed',
    );
  });

  test('not even the best rod, in a good hand, wins in two minutes', () => {
    const rod = RODS.find(({ id }) => id === 'ironwake').levels.at(-1);
    const { won, seconds } = battleOnce({ tier: 6, rod, way: 'guardians', ...angler() }, 1);
    expect(won).toBe(true);
    expect(seconds).toBeGreaterThan(120);
  });

  test('wherever she rings, it takes her first cast', () => {
    const metres = fc.integer({ min: -55, max: 55 });
    const takes = (tier, x, z, heading) => {
      const { world, command, play, tap } = startGame({ tier, kit: withBell() });
      placeAngler(world, { x, z, heading });
      fc.pre(world.angler.stance === 'aboard');
      command('bell');
      play(13);
      tap();
      play(10, {}, () => phaseOf(world) !== 'casting');
      expect([phaseOf(world), suitorOf(world)]).toEqual(['bite', midnightOf(world).fish]);
      expect(world.shoal.length).toBeLessThanOrEqual(MOST_FISH);
    };
    fc.assert(fc.property(fc.integer({ min: 1, max: 8 }), metres, metres, metres, takes), {
      seed: 5,
      numRuns: 60,
    });
  });
});

test('the Ghost Knife cuts any line at no cost, once she has it', () => {
  const cutWith = (altars) => {
    const { world, hook, command } = startGame({ tier: 3, kit: kitFor(3, { altars: new Set(altars) }) });
    hook();
    command('cut');
    return world;
  };
  expect(cutWith([])).toMatchObject({ line: { state: 'fighting' } });
  expect(cutWith([5])).toMatchObject({
    line: { state: 'lost' },
    lastLoss: 'cut',
    outing: { sanity: 100, score: 0 },
  });
});
