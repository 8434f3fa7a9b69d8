import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ALTAR_TIERS } from '@/catalogue/altars';
import { STEP } from '@/game/clock';
import { midnightOf } from '@/game/leviathan/Midnight';
import { fightOf } from '@/game/line/state';
import { Session } from '@/play/Session';
import { trueDepthOf } from '@/waters/column';
import { kitFor, reader, startGame } from './play';

const axis = fc.constantFrom(0, 0, 0, 0.7, -0.7);
const COMMANDS = ['context', 'keep', 'release', 'cut', 'bell', 'follow', 'followToAltar'];
const command = fc.constantFrom(null, null, null, ...COMMANDS.map((kind) => ({ kind })));
const flail = fc.record({
  x: axis,
  z: axis,
  side: fc.constantFrom(0, 0, -1, 1),
  button: fc.boolean(),
  command,
  seconds: fc.constantFrom(STEP, STEP, 0.3, 1.5, 7),
});
/** Chance alone seldom hooks a fish, so some turns get a bite, and some fight it well. */
const turns = fc.array(fc.oneof({ arbitrary: flail, weight: 4 }, fc.constant('hook'), fc.constant('read')), {
  minLength: 15,
  maxLength: 30,
});
const games = fc.record({ tier: fc.integer({ min: 1, max: 8 }), seed: fc.integer(), turns });

function playOut({ tier, seed, turns }, afterStep = () => {}) {
  const game = startGame({
    tier,
    seed,
    kit: kitFor(tier, { catches: 5, rod: kitFor(8).rod, altars: new Set(seed % 2 ? ALTAR_TIERS : []) }),
  });
  const { world, step } = game;
  game.step = (input) => {
    const before = { ...world.outing };
    step(input);
    afterStep(world, before);
  };
  for (const turn of turns) {
    if (turn === 'hook') game.hook();
    else if (turn === 'read') game.fight(reader());
    else game.play(turn.seconds, turn);
  }
  return game;
}

const within = (value, least, most) => value >= least && value <= most;

function faultsOf(world, before) {
  const { outing, angler, shoal, events } = world;
  const [fight, midnight] = [fightOf(world), midnightOf(world)];
  const happened = (kind) => events.some((event) => event.kind === kind);
  const tally = ({ score, normalCount, cursedCount }) => [score, normalCount, cursedCount].join();
  const rules = {
    stamina: !fight || within(fight.stamina, 0, fight.fullStamina),
    meters: !fight || [fight.tension, fight.hookHold].every((meter) => within(meter, 0, 100)),
    sanity: within(outing.sanity, 0, 100),
    score: Number.isInteger(outing.score) && outing.score >= 0,
    bounds: [angler, ...shoal].every(({ x, z }) => within(x, -55, 55) && within(z, -55, 55)),
    shoal: within(shoal.length, world.lie ? 13 : 0, 20),
    realRange: shoal.every(
      (fish) =>
        fish === fight?.fish ||
        midnight ||
        within(trueDepthOf(world.water, fish.depth), ...fish.species.depthM) ||
        fish.range[1] === 99,
    ),
    anchor: !world.skiff.anchored || fight !== null,
    climb:
      (angler.stance === 'climbing') === (angler.climb !== null) && !(angler.climb && (fight || midnight)),
    guardians: !midnight || midnight.guardians.every((guardian) => shoal.includes(guardian)),
    onlyLandingsCount: happened('landed') || happened('rested') || tally(outing) === tally(before),
    lossRecordsNothing: !(happened('lost') && happened('landed')),
  };
  return Object.keys(rules).filter((name) => !rules[name]);
}

test('whatever she does, the meters stay in range and only a landing scores', () => {
  const seen = new Set();
  const property = fc.property(games, (game) => {
    const faults = new Set();
    const { events } = playOut(game, (world, before) =>
      faultsOf(world, before).forEach((name) => faults.add(name)),
    );
    events.forEach(({ kind }) => seen.add(kind));
    expect([...faults]).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
  expect([...seen]).toEqual(expect.arrayContaining(['hooked', 'landed', 'lost', 'midnight']));
});

test('a seed and its inputs replay exactly, and another seed does not', () => {
  const outcome = (game) => JSON.stringify(playOut(game).world);
  const property = fc.property(games, (game) => {
    expect(outcome(game)).toBe(outcome(game));
    expect(outcome({ ...game, turns: [] })).not.toBe(outcome({ ...game, turns: [], seed: game.seed ^ 1 }));
  });
  fc.assert(property, { seed: 2, numRuns: 8 });
});

test('the same timed presses give the same outcome at 2, 30, 60 and 144 frames a second', () => {
  const gaps = fc.array(fc.integer({ min: 3, max: 1600 }), { minLength: 30, maxLength: 30 });
  const seen = new Set();
  function outcome(seed, gaps, rate) {
    const session = new Session(1, seed, kitFor(1));
    session.showThrough('movingCamera');
    session.onEvent(({ kind }) => seen.add(kind));
    session.queue.push({ kind: 'stick', x: 0.3, y: 0.9 }, 0.5);
    session.queue.push({ kind: 'stick', x: 0, y: 0 }, 410.5);
    let at = 500.5;
    gaps.forEach((gap, index) => session.queue.push({ kind: 'button', down: index % 2 === 0 }, (at += gap)));
    for (let frame = 1; frame <= 25 * rate; frame++) session.advance(1 / rate, (frame * 1000) / rate);
    return JSON.stringify(session.world);
  }
  const property = fc.property(fc.integer(), gaps, (seed, gaps) => {
    expect(new Set([2, 30, 60, 144].map((rate) => outcome(seed, gaps, rate))).size).toBe(1);
  });
  fc.assert(property, { seed: 3, numRuns: 10 });
  expect(seen).toContain('hooked');
});

test('a change of water never turns the clock back or reuses an id, since the views remember both', () => {
  const session = new Session(1, 1, kitFor(1));
  session.advance(0.5, 500);
  const before = session.world;
  session.enterWater(2);
  expect(session.world.time).toBe(before.time);
  expect(Math.min(...session.world.shoal.map(({ id }) => id))).toBeGreaterThan(before.stock.lastId);
});
