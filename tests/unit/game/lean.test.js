import { describe, expect, test } from 'vitest';
import { gapOf } from '@/game/fight/cover';
import { turnPriceOf } from '@/game/fight/lean';
import { alongOf } from '@/game/line/plane';
import { fightOf, phaseOf } from '@/game/line/state';
import { reader as bot } from '../../../scripts/balance/bots';
import { trial } from '../../../scripts/balance/trial';
import { kitFor, reader, startGame } from './play';

/** A prize of tier 4, as its first move begins. */
function facing(move, { seeks = 1, kit } = {}) {
  const game = startGame({ tier: 4, kit });
  const fight = game.hookEndless(move, 'common-snook', true);
  fight.course.seeks = seeks;
  game.play(10, reader(0, false), () => fight.beat === 'move');
  return { ...game, fight };
}

describe.each([
  ['run', false],
  ['dive', true],
])('a prize that makes a %s for cover', (move, button) => {
  test('gets there, though the word is obeyed', () => {
    const { world, play } = facing(move);
    play(30, reader(0, false), () => !fightOf(world));
    expect(world.lastLoss).toBe('reachedCover');
  });

  test('is turned by a lean, for the price that the meter showed', () => {
    const { fight, play, events } = facing(move);
    const [gap, tension, price] = [gapOf(fight.course), fight.tension, turnPriceOf(fight)];
    play(3, { button, side: -fight.heading }, () => fight.beat === 'rest');
    expect(events).toContainEqual({ kind: 'turned', fromCover: true });
    expect(Math.abs(fight.tension - tension - price)).toBeLessThan(1);
    play(0.5);
    expect(gapOf(fight.course)).toBeGreaterThan(gap);
  });

  test('is not turned by a lean the same way', () => {
    const { fight, play } = facing(move);
    play(0.4, { button, side: fight.heading });
    expect(fight.turned).toBe(0);
  });
});

test('a prize opens with a run for cover', () => {
  const { hook, play } = startGame({ tier: 4 });
  const fight = hook('turbot', true);
  play(10, reader(), () => fight.beat === 'tell');
  expect(fight).toMatchObject({ move: 'run', heading: fight.course.cover.side });
});

test('a head that is let go slips back', () => {
  const { fight, play } = facing('run');
  play(0.3, { side: -fight.heading });
  const { turned } = fight;
  play(0.2);
  expect(fight.turned).toBeCloseTo(turned - 0.1, 1);
  expect(fight.turned).toBeLessThan(turned);
});

test('a run away from cover, let go, gains room', () => {
  const { fight, play } = facing('run', { seeks: 0 });
  const gap = gapOf(fight.course);
  play(5, {}, () => fight.beat === 'rest');
  expect(gapOf(fight.course)).toBeGreaterThan(gap + 2);
});

test('a lean with nothing to spare snaps the line, and the loss says so', () => {
  const { world, fight, play } = facing('run');
  fight.tension = 95;
  play(1, { side: -fight.heading }, () => !fightOf(world));
  expect(world.lastLoss).toBe('overleaned');
});

test('a direction that is held through the strike is no lean until it is let go', () => {
  const { world, getBite, play, step } = startGame({ tier: 4 });
  getBite('striped-bass');
  play(0.3, { button: true, side: 1 });
  expect(fightOf(world).lean).toBe(0);
  step({ button: true });
  step({ button: true, side: 1 });
  expect(fightOf(world).lean).toBe(1);
});

test('a direction that is held through the strike still turns a prize from cover', () => {
  const { world, getBite, play, step, events } = startGame({ tier: 4 });
  const fish = getBite('common-snook', true);
  const side = -Math.sign(alongOf(world.plane, fish) - alongOf(world.plane, world.angler));
  step({ button: true, side });
  play(5, { side }, () => events.some(({ kind }) => kind === 'turned'));
  expect(events).toContainEqual({ kind: 'turned', fromCover: true });
});

test('a direction that is held by accident loses no fish in the first water', () => {
  for (const side of [-1, 1]) expect(trial({ tier: 1, ...bot({ side }) }, 10).rate).toBe(1);
});

test('a moment of slack does not reverse a told dive, and more sends it for cover', () => {
  const { fight, play } = facing('dive', { seeks: 0 });
  const { side } = fight.course.cover;
  play(0.2);
  expect(fight.heading).toBe(-side);
  play(0.2);
  expect(fight.heading).toBe(side);
});

test('a lean that comes too late does not skip the loss', () => {
  const { world, play } = facing('run');
  play(30, reader(0, false), () => !fightOf(world));
  play(0.5, { x: 1, side: 1 });
  expect(phaseOf(world)).toBe('lost');
});

test('the anchor makes a turn dearer', () => {
  const { fight, command } = facing('run');
  const price = turnPriceOf(fight);
  command('context');
  expect(turnPriceOf(fight)).toBeGreaterThan(1.15 * price);
});

test('the assist turns a prize, and lands it', () => {
  const { world, hook, fight, events } = startGame({ tier: 4, kit: kitFor(4, { assist: true }) });
  hook('striped-bass', true);
  fight({});
  expect(events).toContainEqual({ kind: 'turned', fromCover: true });
  expect(phaseOf(world)).toBe('landed');
});
