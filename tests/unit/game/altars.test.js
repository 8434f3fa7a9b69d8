import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ALTAR_TIERS, riddleOf } from '@/catalogue/altars';
import { speciesOf } from '@/catalogue/species';
import { hasBell, hasKnife } from '@/game/altars/carvings';
import { contextOf } from '@/game/angler/context';
import { placeAngler } from '@/game/angler/placement';
import { phaseOf } from '@/game/line/state';
import { distance, pointFrom } from '@/game/space/body';
import { TAU } from '@/maths/scalar';
import { waterOf } from '@/waters';
import { kitFor, startGame } from './play.js';

function besideAltar(tier, round = 0, heading = 0, changes = {}) {
  const game = startGame({ tier, kit: kitFor(tier, changes) });
  const { altar } = game.world.water;
  placeAngler(game.world, pointFrom(altar, altar.face + round, altar.radius + 2.6, { heading }));
  return game;
}

const stageOf = ({ world }) => world.angler.climb?.stage ?? null;

/** Plays until she is atop or aboard, and returns the stages passed and her longest stride. */
function watchClimb(game) {
  const stages = new Set([stageOf(game)]);
  let stride = 0;
  do {
    game.step();
    stages.add(stageOf(game));
    stride = Math.max(stride, distance(game.world.angler, game.world.angler.was));
  } while (stageOf(game) && stageOf(game) !== 'atop' && game.world.time < 60);
  return { stages: [...stages], stride };
}

test('tiers 3 to 7 each have an altar, whose carvings are three to five of its common fish', () => {
  expect([1, 2, 3, 4, 5, 6, 7, 8].filter((tier) => waterOf(tier).altar)).toEqual([3, 4, 5, 6, 7]);
  for (const tier of ALTAR_TIERS) {
    expect([3, 4, 5]).toContain(new Set(riddleOf(tier).carvings).size);
    for (const id of riddleOf(tier).carvings) expect(speciesOf(id)).toMatchObject({ tier, rarity: 'common' });
  }
});

test('any one altar gives the Knife, and only all five give the Bell', () => {
  const giftsOf = (...tiers) => [hasKnife, hasBell].map((has) => has({ altars: new Set(tiers) }));
  expect(giftsOf()).toEqual([false, false]);
  expect(giftsOf(6)).toEqual([true, false]);
  expect(giftsOf(3, 4, 5, 6, 99)).toEqual([true, false]);
  expect(giftsOf(7, 3, 5, 4, 6)).toEqual([true, true]);
});

describe('the carvings', () => {
  const order = riddleOf(7).carvings;

  function atSummit(caught = order) {
    const game = besideAltar(7, 0, 0, { caughtSpecies: new Set(caught) });
    game.step({ command: { kind: 'context' }, skipsClimb: true });
    function touch(...carvings) {
      for (const species of carvings) game.step({ command: { kind: 'touch', species } });
      return game.world.angler.climb.touch;
    }
    return { ...game, touch };
  }

  test('a wrong touch starts the order again, and a repeated or sleeping one changes nothing', () => {
    const [first, second, third] = order;
    expect(atSummit().touch(first, second, order[4])).toMatchObject({ outcome: 'wrong', lit: 0 });
    expect(atSummit().touch(first, second, second)).toMatchObject({ outcome: 'again', lit: 2 });
    expect(atSummit([first, second]).touch(first, second, third)).toMatchObject({
      outcome: 'asleep',
      lit: 2,
    });
  });

  test('go dark when she leaves the top, and cannot be touched from below', () => {
    const { touch, command } = atSummit();
    touch(order[0]);
    command('context');
    expect(touch(order[1])).toBeNull();
  });

  test('after any fumbling, the verse read from its start wakes the altar', () => {
    const wakes = (fumbles) => {
      const { touch, events } = atSummit();
      touch(...fumbles, ...order);
      return events.some(({ touch, tier }) => touch?.outcome === 'woken' && tier === 7);
    };
    fc.assert(fc.property(fc.array(fc.constantFrom(...order)), wakes), { seed: 7 });
  });
});

describe('the climb', () => {
  test('from any side and heading she moors, climbs, stops at the lip and mantles, and comes back, with no jump', () => {
    const angle = fc.integer({ min: 0, max: 359 }).map((degrees) => (degrees * TAU) / 360);
    const climbs = (tier, round, heading) => {
      const game = besideAltar(tier, round, heading);
      game.command('context');
      const up = watchClimb(game);
      expect(up.stages.slice(-4)).toEqual(['ascending', 'lip', 'mantling', 'atop']);
      expect(game.world.time).toBeLessThan(15);
      game.command('context');
      const down = watchClimb(game);
      expect(down.stages).toEqual(['lowering', 'descending', null]);
      expect(Math.max(up.stride, down.stride)).toBeLessThan(0.15);
      expect(game.world.angler.stance).toBe('aboard');
      expect(game.events.filter(({ kind }) => kind === 'summit')).toHaveLength(1);
    };
    fc.assert(fc.property(fc.constantFrom(...ALTAR_TIERS), angle, angle, climbs), { seed: 3, numRuns: 60 });
  });

  test('a second press skips it, and with no picture it is a single step', () => {
    const skipped = besideAltar(4, 2);
    skipped.command('context');
    skipped.command('context');
    expect(stageOf(skipped)).toBe('atop');

    const charted = besideAltar(4, 2, 0);
    charted.step({ command: { kind: 'context' }, skipsClimb: true });
    expect(stageOf(charted)).toBe('atop');
    charted.step({ command: { kind: 'context' }, skipsClimb: true });
    expect(charted.world.angler.stance).toBe('aboard');
  });

  test.each([
    { x: 1 },
    { button: true },
    { command: { kind: 'follow' } },
    { command: { kind: 'goTo', x: 0, z: 0 } },
  ])('from the top, %j takes her down', (input) => {
    const game = besideAltar(5);
    game.command('context');
    watchClimb(game);
    game.step(input);
    expect(watchClimb(game).stages).toEqual(['lowering', 'descending', null]);
  });

  test('she cannot climb with a line out, nor cast from the rock', () => {
    const fighting = besideAltar(3, 0, waterOf(3).altar.face);
    fighting.hook();
    expect(contextOf(fighting.world)).toBe('dropAnchor');

    const climbing = besideAltar(3);
    climbing.command('context');
    climbing.play(3);
    climbing.tap();
    expect(phaseOf(climbing.world)).toBe('idle');
  });

  test.each(ALTAR_TIERS)('the Wisp leads her to the altar of tier %i from every corner', (tier) => {
    for (const [x, z] of [
      [0, 0],
      [50, 50],
      [-50, 50],
      [-50, -50],
      [50, -50],
    ]) {
      const { world, command, play } = startGame({ tier });
      placeAngler(world, { x, z, heading: 0 });
      command('followToAltar');
      play(60, {}, () => world.angler.pursuit.arrived);
      expect(contextOf(world)).toBe('climb');
    }
  });
});
