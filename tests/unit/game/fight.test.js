import { describe, expect, test } from 'vitest';
import { speciesInTier } from '@/catalogue/species';
import { TIERS } from '@/catalogue/tiers';
import { handlingOf } from '@/game/fight/handling';
import { LOSS_KINDS } from '@/game/fight/loss';
import { pullTaut, SKIFF_KG } from '@/game/fight/tether';
import { fightOf, phaseOf } from '@/game/line/state';
import { bearing, distance, pointFrom } from '@/game/space/body';
import { wrapAngle } from '@/maths/scalar';
import { sumOf } from '../../../scripts/balance/trial';
import { fumbler, kitFor, reader, startGame } from './play';

/** A fight in tier 3, past the mercy of the first waters, with a tireless fish that knows one move. */
function fightAgainst(move) {
  const game = startGame({ tier: 3 });
  const fight = game.hook();
  fight.pattern = { ...fight.pattern, moves: [move] };
  fight.stamina = fight.fullStamina = 1000;
  return game;
}

describe('the meters', () => {
  test('holding drains stamina and builds tension; releasing drops tension fast and gives a little back', () => {
    const { hook, play } = startGame();
    const fight = hook('european-perch');
    const start = { ...fight };
    play(1, { button: true });
    const held = { ...fight };
    play(0.5);
    expect(held.stamina).toBeLessThan(start.stamina - 5);
    expect(held.tension).toBeGreaterThan(start.tension + 18);
    expect(fight.tension).toBeLessThan(start.tension);
    expect(fight.stamina - held.stamina).toBeCloseTo(1, 0);
  });

  test.each([
    [false, 78],
    [true, 115],
  ])('stamina, when cursed is %s, starts near %i', (cursed, usual) => {
    const staminas = [1, 2, 3, 4, 5, 6, 7, 8].map(
      (seed) => startGame({ seed }).hook('european-perch', cursed).stamina,
    );
    expect(Math.abs(sumOf(staminas) / staminas.length / usual - 1)).toBeLessThan(0.1);
  });
});

describe('the ways of losing', () => {
  test.each([
    ['run', 'heldRun', 'snapped'],
    ['jump', 'heldJump', 'thrown'],
    ['dive', 'freedDive', 'snagged'],
    ['charge', 'freedCharge', 'thrown'],
  ])('the wrong answer to a %s ends in %s', (move, cause, kind) => {
    const { world, fight } = fightAgainst(move);
    fight(fumbler(move));
    expect(world).toMatchObject({ line: { state: 'lost', cause }, lastLoss: cause });
    expect(LOSS_KINDS[cause]).toBe(kind);
    expect(world.outing.sanity).toBe(kind === 'snapped' ? 94 : 100);
  });

  test('winding on at full tension snaps the line', () => {
    const { world, fight } = fightAgainst('run');
    fightOf(world).tension = 95;
    fight({ button: true });
    expect(world.lastLoss).toBe('overwound');
  });

  test('ten seconds without reeling throws the hook', () => {
    const { world, fight } = fightAgainst('run');
    expect(fight({})).toBeCloseTo(10, 1);
    expect(world.lastLoss).toBe('neglected');
  });

  test.each(speciesInTier(1))(
    'never letting go of a $name is spared once, and then snaps the line',
    ({ id }) => {
      const { world, hook, play } = startGame();
      const fight = hook(id);
      play(30, { button: true }, () => fight.spared);
      expect(phaseOf(world)).toBe('fighting');
      play(30, { button: true }, () => !fightOf(world));
      expect(LOSS_KINDS[world.lastLoss]).toBe('snapped');
    },
  );

  test('a held reel does not skip the loss, and a fresh tap recasts at once', () => {
    const { world, fight, play, step, tap } = fightAgainst('run');
    fight({ button: true });
    play(0.2, { button: true });
    step();
    expect(phaseOf(world)).toBe('lost');
    tap();
    expect(phaseOf(world)).toBe('casting');
  });
});

describe('a player who reads the cues', () => {
  test.each(TIERS)('lands every species of the $name', ({ number }) => {
    const lost = speciesInTier(number).filter(({ id, legend }, seed) => {
      return !startGame({ tier: number, seed }).land(id, legend?.cursed);
    });
    expect(lost.map(({ id }) => id)).toEqual([]);
  });

  test('takes 8 to 15 s over a fish of the first water', () => {
    for (const [seed, { id }] of speciesInTier(1).entries()) {
      const { hook, fight } = startGame({ seed });
      hook(id);
      const seconds = fight(reader());
      expect(seconds).toBeGreaterThanOrEqual(8);
      expect(seconds).toBeLessThanOrEqual(15);
    }
  });
});

describe('styles', () => {
  /** Two minutes of a fish of tier 6 that is held at one share of its stamina. */
  function habitsOf(style, share) {
    const { hook, play } = startGame({ tier: 6, kit: kitFor(6, { assist: true }) });
    const fight = hook('blue-shark');
    fight.pattern = { ...fight.pattern, style };
    const beats = [];
    play(120, {}, () => {
      fight.stamina = share * fight.fullStamina;
      if (fight.beatTime === 0) beats.push({ beat: fight.beat, seconds: fight.beatLength });
    });
    const [rests, moves] = ['rest', 'move'].map((kind) => beats.filter(({ beat }) => beat === kind));
    const secondsOf = (some) => sumOf(some.map(({ seconds }) => seconds));
    return {
      resting: secondsOf(rests) / 120,
      moveSeconds: secondsOf(moves) / moves.length,
      movesInARow: moves.length / rests.length,
    };
  }

  test('a sprinter fades, and a sleeper wakes', () => {
    expect(habitsOf('sprinter', 0.2).resting).toBeGreaterThan(2 * habitsOf('sprinter', 1).resting);
    expect(habitsOf('sleeper', 1).resting).toBeGreaterThan(2 * habitsOf('sleeper', 0.2).resting);
  });

  test('a bulldog makes long single moves, and a brawler flurries of short ones', () => {
    const [bulldog, brawler] = ['bulldog', 'brawler'].map((style) => habitsOf(style, 0.5));
    expect(bulldog.moveSeconds).toBeGreaterThan(1.8 * brawler.moveSeconds);
    expect(bulldog.movesInARow).toBeLessThan(1.1);
    expect(brawler.movesInARow).toBeGreaterThan(2);
  });

  test.each(TIERS.slice(4))('the $name has all five', ({ number }) => {
    expect(new Set(speciesInTier(number).map(({ style }) => style)).size).toBe(5);
  });
});

describe('the tether', () => {
  function hookHeavyFish() {
    const game = startGame({ tier: 6 });
    game.hook().fish.weightKg = 400;
    return game;
  }

  test('pulls equally on both ends, and not at all when slack', () => {
    const { world } = hookHeavyFish();
    const { skiff } = world;
    const fight = fightOf(world);
    const [fishWas, skiffWas] = [{ ...fight.fish }, { ...skiff }];
    fight.lineM = distance(skiff, fight.fish) + 1;
    pullTaut(world, fight);
    expect(distance(fishWas, fight.fish) + distance(skiffWas, skiff)).toBe(0);
    fight.lineM -= 2;
    pullTaut(world, fight);
    expect(distance(skiff, fight.fish)).toBeCloseTo(fight.lineM);
    expect(distance(fishWas, fight.fish) * 400).toBeCloseTo(distance(skiffWas, skiff) * SKIFF_KG);
  });

  test('lets a giant take room for its tail, and turn more slowly than a small fish', () => {
    const [small, giant] = [40, 400].map((lengthCm) => {
      const { world, hook, play } = startGame({ tier: 6 });
      const { fish } = Object.assign(hook(), { lineM: 3 });
      Object.assign(pointFrom(world.angler, 0, 3, fish), { lengthCm, heading: Math.PI });
      fightOf(world).handling = handlingOf(world.angler, fish);
      play(0.25, reader());
      const turned = Math.abs(wrapAngle(fish.heading - Math.PI));
      play(8, reader());
      return { turned, lineM: fightOf(world).lineM };
    });
    expect(giant.turned).toBeLessThan(small.turned / 2);
    expect(giant.lineM).toBeGreaterThan(5.5);
  });

  test('lets a giant rest at a narrower angle to the line than a small fish', () => {
    const [small, giant] = [40, 400].map((lengthCm) => {
      const { world, hook, play } = startGame({ tier: 6 });
      const { fish } = Object.assign(hook(), { lineM: 9, beat: 'rest', beatLength: 9 });
      Object.assign(pointFrom(world.angler, 0, 9, fish), { lengthCm, heading: 0 });
      fightOf(world).handling = handlingOf(world.angler, fish);
      play(2);
      return Math.abs(wrapAngle(fish.heading - bearing(world.angler, fish)));
    });
    expect(small).toBeGreaterThan(1);
    expect(giant).toBeLessThan(0.8);
  });

  test('lets a heavy fish tow the skiff, unless the anchor is down', () => {
    const tows = [false, true].map((anchor) => {
      const { world, command, play } = hookHeavyFish();
      if (anchor) command('context');
      const start = { ...world.skiff };
      play(8, reader());
      return distance(start, world.skiff);
    });
    expect(tows[0]).toBeGreaterThan(1);
    expect(tows[1]).toBe(0);
  });
});
