import { describe, expect, test } from 'vitest';
import { speciesInTier } from '@/catalogue/species';
import { TIERS } from '@/catalogue/tiers';
import { LOSS_KINDS } from '@/game/fight/loss';
import { limitOf } from '@/game/fight/tension';
import { fightOf, phaseOf } from '@/game/line/state';
import { sumOf } from '../../../scripts/balance/trial';
import { fumbler, kitFor, reader, startGame } from './play';

/** A fight in tier 4, past the mercy of the first waters, with a fish that knows one move. */
function fightAgainst(move) {
  const game = startGame({ tier: 4 });
  game.hookEndless(move, 'striped-bass');
  return game;
}

describe('the meters', () => {
  test('holding drains stamina and builds tension; releasing drops tension fast and gives a little back', () => {
    const { hook, play } = startGame();
    const fight = Object.assign(hook('tench'), { beatLength: 9 });
    const start = { ...fight };
    play(1, { button: true });
    const held = { ...fight };
    play(0.5);
    expect(held.stamina).toBeLessThan(start.stamina - 5);
    expect(held.tension).toBeGreaterThan(start.tension + 18);
    expect(fight.tension).toBeCloseTo(held.tension - 19, 0);
    expect(fight.stamina - held.stamina).toBeGreaterThan(0);
    expect(fight.stamina - held.stamina).toBeLessThan(1);
  });

  test('the band near the limit tires a fish more than twice as fast as a light line', () => {
    const [light, banded] = [30, 86].map((tension) => {
      const { hook, step } = startGame();
      const fight = Object.assign(hook('tench'), { tension });
      step({ button: true });
      return fight.fullStamina - fight.stamina;
    });
    expect(banded).toBeGreaterThan(2.5 * light);
  });

  test('tension is carried through a tell', () => {
    const { world, play } = fightAgainst('run');
    const fight = fightOf(world);
    play(10, reader(), () => fight.beat === 'tell');
    fight.tension = 80;
    play(10, {}, () => fight.beat === 'move');
    expect(fight.tension).toBeGreaterThan(70);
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
    const { world, fight } = fightAgainst('jump');
    expect(fight({})).toBeCloseTo(10, 1);
    expect(world.lastLoss).toBe('neglected');
  });

  test.each([
    [1, false, true],
    [2, true, true],
    [3, false, true],
    [3, true, false],
    [4, false, false],
  ])('in tier %i, with cursed %s, a first mistake is let pass: %s', (tier, cursed, isSpared) => {
    const { world, hookEndless, play } = startGame({ tier });
    const fight = hookEndless('run', speciesInTier(tier)[0].id, cursed);
    play(30, { button: true }, () => fight.spared || !fightOf(world));
    expect(phaseOf(world)).toBe(isSpared ? 'fighting' : 'lost');
    play(30, { button: true }, () => !fightOf(world));
    expect(LOSS_KINDS[world.lastLoss]).toBe('snapped');
  });

  test('a soft mouth bears less as it rises, and tears above that', () => {
    const { world, hook, fight: fightOut } = startGame({ tier: 8 });
    const fight = hook('common-fangtooth');
    expect(limitOf(fight)).toBe(75);
    fight.stamina = fight.fullStamina / 2;
    expect(limitOf(fight)).toBe(62.5);
    Object.assign(fight, { beatLength: 99, tireless: true });
    fightOut(() => ({ button: fight.tension < 80 }));
    expect(world.lastLoss).toBe('tornMouth');
  });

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
});

describe('styles', () => {
  /** Two minutes of a fish of tier 6 that is held at one share of its stamina. */
  function habitsOf(style, share) {
    const { hook, play } = startGame({ tier: 6, kit: kitFor(6, { assist: true }) });
    const fight = hook('blue-shark');
    fight.pattern = { ...fight.pattern, style };
    // No lean cuts its moves short.
    Object.assign(fight.course, { seeks: 0, openEnd: -1000 * fight.course.cover.side });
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
