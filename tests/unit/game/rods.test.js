import { describe, expect, test } from 'vitest';
import { gapOf } from '@/game/fight/cover';
import { turnPriceOf } from '@/game/fight/lean';
import { cueOf } from '@/game/fight/moves';
import { phaseOf } from '@/game/line/state';
import { reader as bot } from '../../../scripts/balance/bots';
import { sumOf, trial } from '../../../scripts/balance/trial';
import { kitFor, reader, startGame } from './play';

const kitWith = (changes) => kitFor(4, { rod: { ...kitFor(4).rod, ...changes } });

/** A fish that knows one move, in tier 4, on the usual rod with some figures changed. */
function hookedOn(changes, move = 'run') {
  const game = startGame({ tier: 4, kit: kitWith(changes) });
  return { ...game, fight: game.hookEndless(move, 'striped-bass') };
}

function afterPumping(changes) {
  const { fight, play } = hookedOn(changes);
  fight.beatLength = 9;
  play(1.5, { button: true });
  return fight;
}

function afterFumbling(changes, move) {
  const { fight, play } = hookedOn(changes, move);
  play(10, reader(), () => fight.beat === 'move');
  play(0.4, { button: cueOf(fight) === 'release' });
  return fight;
}

describe('what a rod changes', () => {
  test('strength shortens a fight, and slows the rise of tension', () => {
    const [light, strong] = [9, 60].map((strengthKg) => startGame({ tier: 4, kit: kitWith({ strengthKg }) }));
    const [slow, quick] = [light, strong].map(({ hook, fight }) => (hook('striped-bass'), fight(reader())));
    expect(quick).toBeLessThan(0.6 * slow);
    expect(afterPumping({ strengthKg: 60 }).tension).toBeLessThan(
      afterPumping({ strengthKg: 9 }).tension - 4,
    );
  });

  test('retrieve tires a fish sooner', () => {
    const [slow, fast] = [1.55, 2.4].map((retrieve) => afterPumping({ retrieve }));
    expect(fast.fullStamina - fast.stamina).toBeGreaterThan(1.5 * (slow.fullStamina - slow.stamina));
  });

  test('flex softens a run or a dive, and keeps the hook in through a jump or a charge', () => {
    expect(afterFumbling({ flex: 80 }, 'run').tension).toBeLessThan(afterFumbling({}, 'run').tension - 8);
    expect(gapOf(afterFumbling({ flex: 80 }, 'dive').course)).toBeGreaterThan(
      gapOf(afterFumbling({}, 'dive').course),
    );
    for (const move of ['jump', 'charge']) {
      expect(afterFumbling({ flex: 80 }, move).hookHold).toBeGreaterThan(
        afterFumbling({}, move).hookHold + 4,
      );
    }
  });

  test('flex makes a turn cheaper', () => {
    expect(turnPriceOf(hookedOn({ flex: 80 }).fight)).toBeLessThan(0.9 * turnPriceOf(hookedOn({}).fight));
  });

  test('sensitivity gives an earlier warning', () => {
    const [dull, keen] = [30, 90].map((sensitivity) => {
      const { fight, play } = hookedOn({ sensitivity });
      play(10, reader(), () => fight.beat === 'tell');
      return play(10, reader(), () => fight.beat === 'move');
    });
    expect(keen).toBeGreaterThan(dull + 0.2);
  });
});

test('the anchor ends a fight sooner', () => {
  const [free, anchored] = [false, true].map((anchor) =>
    sumOf(trial({ tier: 4, anchor, ...bot() }, 6).seconds),
  );
  expect(anchored).toBeLessThan(free * 0.95);
});

test('the anchor makes a held run spike harder', () => {
  const [free, anchored] = [false, true].map((anchor) => {
    const { fight, play, step } = hookedOn({});
    step({ button: true, command: anchor ? { kind: 'context' } : null });
    play(10, reader(), () => fight.beat === 'move');
    play(0.3, { button: true });
    return fight;
  });
  expect(anchored.tension).toBeGreaterThan(free.tension + 8);
});

test.each(['run', 'jump', 'dive', 'charge'])(
  'the right answer to a %s is safe on the lightest rod on the worst night',
  (move) => {
    const { world, fight, play, step } = hookedOn(kitFor(1).rod, move);
    fight.fish.cursed = true;
    world.outing.sanity = 0;
    step({ command: { kind: 'context' } });
    // Cover is another matter, which takes a lean.
    fight.course.cover.along += 1000 * fight.course.cover.side;
    fight.course.cover.fullGap += 1000;
    play(30, reader(0, false));
    expect(phaseOf(world)).toBe('fighting');
    expect(fight.hookHold).toBe(100);
  },
);
