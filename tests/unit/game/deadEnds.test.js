import { expect, test } from 'vitest';
import { speciesInTier } from '@/catalogue/species';
import { placeAngler } from '@/game/angler/placement';
import { descentOf, phaseOf, suitorOf } from '@/game/line/state';
import { LakeView } from '@/play/view/LakeView';
import { kitFor, startGame } from './play';

function phaseAfterWaiting({ world, tap, play }) {
  tap();
  play(40, {}, () => phaseOf(world) !== 'casting');
  return phaseOf(world);
}

test.each([
  [1, 50, 50],
  [1, 12, 28],
  [5, -29, 30],
])('a tap over the shallowest ground of water %i, at %i, %i, gets a bite', (tier, x, z) => {
  const game = startGame({ tier });
  placeAngler(game.world, { x, z, heading: 0 });
  expect(phaseAfterWaiting(game)).toBe('bite');
  expect(game.world.lie).toBeNull();
});

test('a fish comes down to a lure that lies against the reef’s wall', () => {
  const { world, alone, tap, play } = startGame({ tier: 5 });
  placeAngler(world, { x: 53, z: -27, heading: 0.3 });
  tap();
  const fish = alone(world.shoal[0].species.id, { along: 1, range: [0, 99], lengthCm: 70 });
  play(20, {}, () => phaseOf(world) !== 'casting');
  expect([phaseOf(world), suitorOf(world)]).toEqual(['bite', fish]);
});

test('a cast ends though a fish that cannot get to the lure is still after it', () => {
  const { world, alone, tap, play } = startGame();
  const fish = alone('bleak', { along: 3, range: [0, 99] });
  const keepOff = () => void Object.assign(fish, fish.station);
  tap();
  play(60, keepOff, () => phaseOf(world) !== 'casting');
  expect(world.lastLoss).toBe('noBite');
});

test('the assist takes another fish when the one that it is after will not come', () => {
  const game = startGame({ kit: kitFor(1, { assist: true }) });
  const { world, alone, tap, play } = game;
  const wanted = alone('bleak', { range: [50, 99] });
  const other = alone('bleak', { along: 3, range: [0, 99] });
  world.shoal.push(wanted);
  tap();
  play(1, {}, () => descentOf(world));
  descentOf(world).wanted = wanted;
  play(25, {}, () => phaseOf(world) !== 'casting');
  expect(suitorOf(world)).toBe(other);
});

test('a lure can be wound home once the assist is turned off in mid-cast', () => {
  const { world, kit, alone, tap, play } = startGame({ tier: 8, kit: kitFor(8, { assist: true }) });
  alone('bleak', { depth: 20, range: [15, 99] });
  tap();
  play(1);
  kit.assist = false;
  play(6, { button: true }, () => phaseOf(world) === 'lost');
  expect(world.lastLoss).toBe('noBite');
});

test('a new fish that got away in open water does not hold up the rule against grind', () => {
  const { world, step } = startGame();
  world.holdings.at(-1).fish.push({ ...world.shoal[0], lingers: true });
  world.stock.repeats = 5;
  step();
  expect(world.holdings.some(({ lie, fish }) => lie && fish.some(({ lingers }) => lingers))).toBe(true);
});

test('a lie has its gold mark only for a new fish that the line can reach', () => {
  const { world, alone } = startGame({ tier: 8 });
  alone(speciesInTier(8)[0].id, { depth: world.water.column.bands[2][0] + 1 });
  const hasMark = (kit) => new LakeView({ world, kit }).lies.find(({ lie }) => lie === world.lie).hasNew;
  expect([hasMark(kitFor(8)), hasMark(kitFor(1))]).toEqual([true, false]);
});
