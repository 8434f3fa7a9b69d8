import { describe, expect, test } from 'vitest';
import { cueOf } from '@/game/fight/moves';
import { phaseOf } from '@/game/line/state';
import { reader as bot } from '../../../scripts/balance/bots';
import { sumOf, trial } from '../../../scripts/balance/trial';
import { kitFor, reader, startGame } from './play';

/** A tireless fish that knows one move, in tier 4, on the usual rod with some figures changed. */
function hookedOn(changes, move = 'run') {
  const kit = kitFor(4);
  const game = startGame({ tier: 4, kit: { ...kit, rod: { ...kit.rod, ...changes } } });
  const fight = game.hook('striped-bass');
  fight.pattern = { ...fight.pattern, moves: [move] };
  fight.stamina = fight.fullStamina = 1000;
  return { ...game, fight };
}

function afterPumping(changes) {
  const { fight, play } = hookedOn(changes);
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
  test('strength slows the rise of tension', () => {
    expect(afterPumping({ strengthKg: 30 }).tension).toBeLessThan(afterPumping({}).tension - 5);
  });

  test('retrieve tires a fish sooner', () => {
    expect(afterPumping({ retrieve: 2.4 }).stamina).toBeLessThan(afterPumping({}).stamina - 3);
  });

  test('flex softens a run or a dive, and keeps the hook in through a jump or a charge', () => {
    expect(afterFumbling({ flex: 80 }, 'run').tension).toBeLessThan(afterFumbling({}, 'run').tension - 8);
    expect(afterFumbling({ flex: 80 }, 'dive').cover).toBeLessThan(afterFumbling({}, 'dive').cover - 3);
    for (const move of ['jump', 'charge']) {
      expect(afterFumbling({ flex: 80 }, move).hookHold).toBeGreaterThan(
        afterFumbling({}, move).hookHold + 4,
      );
    }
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
    play(30, reader(0));
    expect(phaseOf(world)).toBe('fighting');
    expect(fight).toMatchObject({ hookHold: 100, cover: 0 });
  },
);
