import { describe, expect, test } from 'vitest';
import { speciesInTier } from '@/catalogue/species';
import { TIERS } from '@/catalogue/tiers';
import { placeAngler } from '@/game/angler/placement';
import { setHook } from '@/game/fight/fight';
import { alongOf, behindOf } from '@/game/line/plane';
import { descentOf, fightOf, phaseOf, suitorOf } from '@/game/line/state';
import { distance } from '@/game/space/body';
import { bedDepthAt, trueDepthOf } from '@/waters/column';
import { kitFor, reader, startGame } from './play';

/** A lure just in the water, with no fish about. */
function inEmptyWater(options) {
  const game = startGame(options);
  game.world.shoal.length = 0;
  game.tap();
  game.play(1, {}, () => descentOf(game.world));
  return { ...game, descent: descentOf(game.world), lure: game.world.lure };
}

describe('the lure', () => {
  test.each([
    [1, 2.5, 4.5],
    [8, 10, 13],
  ])('sinks to the bed of water %i by itself, in %f to %f s', (tier, least, most) => {
    const { world, lure, descent, play } = inEmptyWater({ tier });
    const seconds = play(20, {}, () => descent.floor);
    expect(descent.floor).toBe('bed');
    expect(bedDepthAt(world.water, lure.x, lure.z) - lure.depth).toBeLessThan(0.2);
    expect(seconds).toBeGreaterThan(least);
    expect(seconds).toBeLessThan(most);
  });

  test('stops at a light rod’s reach, but never above the foot of the first band', () => {
    const stopsAt = (tier, rodTier) => {
      const { world, lure, descent, play } = inEmptyWater({ tier, kit: kitFor(rodTier) });
      play(20, {}, () => descent.floor);
      expect(descent.floor).toBe('reach');
      return trueDepthOf(world.water, lure.depth);
    };
    expect(stopsAt(5, 4)).toBeCloseTo(50);
    expect(stopsAt(8, 1)).toBeCloseTo(1300);
  });

  test('hangs after a tap, and sinks again', () => {
    const { lure, descent, play, tap } = inEmptyWater({ tier: 6 });
    play(1);
    const { depth } = lure;
    tap();
    play(0.7);
    expect(descent.action).toBe('twitch');
    expect(lure.depth).toBeLessThan(depth);
    play(0.5);
    expect(descent.action).toBe('drop');
    expect(lure.depth).toBeGreaterThan(depth);
  });

  test('is wound home by a hold, which is "no bite"', () => {
    const { world, descent, play } = inEmptyWater({ tier: 8 });
    play(12);
    play(0.5, { button: true });
    expect(descent.action).toBe('chase');
    expect(play(10, { button: true }, () => phaseOf(world) === 'lost')).toBeLessThan(5);
    expect(world.lastLoss).toBe('noBite');
  });

  test('with Toggle, winds from one long press to the next, and a tap only twitches', () => {
    const { descent, play, tap } = inEmptyWater({ tier: 6, kit: kitFor(6, { toggles: true }) });
    play(4);
    tap();
    expect(descent.winding).toBe(false);
    for (const winding of [true, false]) {
      play(0.4, { button: true });
      play(0.2);
      expect(descent.winding).toBe(winding);
    }
  });

  test('comes straight in by the context button, and by itself once it has lain long enough', () => {
    const asked = inEmptyWater();
    asked.command('context');
    expect(asked.world.line).toMatchObject({ state: 'lost', cause: 'noBite' });
    const left = inEmptyWater();
    left.play(15, {}, () => phaseOf(left.world) === 'lost');
    expect(left.world.lastLoss).toBe('noBite');
  });

  test.each([-1, 1])('is swum to the screen’s side %i', (side) => {
    const { world, lure, play } = inEmptyWater({ tier: 8 });
    play(1, { side });
    expect(alongOf(world.plane, lure)).toBeCloseTo(2 * side, 1);
    expect(behindOf(world.plane, lure)).toBeCloseTo(0);
  });

  test('is carried by the current of the River Mouth', () => {
    const { descent, play } = inEmptyWater({ tier: 2 });
    play(2);
    expect(Math.abs(descent.along)).toBeGreaterThan(0.5);
  });

  test.each(TIERS)('is never swum into the bed of the $name', ({ number: tier }) => {
    for (const side of [-1, 1]) {
      const { world, lure, play } = inEmptyWater({ tier });
      const isBuried = () => lure.depth > bedDepthAt(world.water, lure.x, lure.z);
      play(12, ({ line }) => ({ side: line.time > 6 ? side : 0 }), isBuried);
      expect(isBuried()).toBe(false);
    }
  });
});

describe('a fish', () => {
  /** Casts down to one picky fish in Open Blue, until it follows. */
  function followedBy(id, changes) {
    const game = startGame({ tier: 6 });
    const fish = game.alone(id, { depth: 10, picky: true, ...changes });
    const { world } = game;
    const stage = () => descentOf(world)?.attention?.stage;
    game.tap();
    game.play(
      10,
      () => ({ side: descentOf(world) ? Math.sign(alongOf(world.plane, fish) - descentOf(world).along) : 0 }),
      () => stage(),
    );
    return { ...game, fish, stage, refusal: () => descentOf(world).refusal };
  }
  const withAppetite = (appetite) =>
    speciesInTier(6).find((species) => species.appetite === appetite && species.depthM[1] >= 200).id;
  const ACTIONS = {
    drop: {},
    still: {},
    twitch: ({ time }) => ({ button: time % 0.6 < 0.1 }),
    chase: { button: true },
  };

  test.each(Object.keys(ACTIONS))('that is picky closes in on what it wants: %s', (appetite) => {
    const { play, stage } = followedBy(withAppetite(appetite));
    play(5, ACTIONS[appetite], () => stage() === 'close');
    expect(stage()).toBe('close');
  });

  test.each([
    ['twitch', 'drop'],
    ['chase', 'twitch'],
    ['drop', 'twitch'],
    ['still', 'chase'],
  ])('that wants %s turns away from %s, says so, and comes round again', (appetite, shown) => {
    const { fish, play, refusal } = followedBy(withAppetite(appetite));
    play(5, ACTIONS[shown], refusal);
    expect(refusal()).toEqual({ fish, why: appetite });
    play(4.1, ACTIONS.twitch);
    expect(fish.wary).toBe(0);
  });

  test('that is easy takes anything', () => {
    const { world, play } = followedBy(withAppetite('chase'), { picky: false });
    play(4, {}, () => phaseOf(world) === 'bite');
    expect(phaseOf(world)).toBe('bite');
  });

  test('that is easy is shaken off by swimming away', () => {
    const { play, refusal } = followedBy(withAppetite('drop'), { picky: false });
    play(3, { side: -1 }, refusal);
    expect(refusal().why).toBe('outrun');
  });

  test('gives up a lure that lies below its real range, and leaves it to others', () => {
    const { world, alone, tap, play } = startGame({ tier: 3 });
    const bed = bedDepthAt(world.water, world.lure.x, world.lure.z);
    alone('largemouth-bass', { depth: bed - 1.6, range: [0, bed - 1.3], lengthCm: 70 });
    tap();
    play(8, {}, () => suitorOf(world));
    expect(suitorOf(world)).not.toBeNull();
    play(6, {}, () => descentOf(world).refusal);
    expect(descentOf(world).refusal.why).toBe('outrun');
  });

  test('nips without a bite, and is scared by a fresh press there', () => {
    const { world, play, step, stage, refusal } = followedBy(withAppetite('drop'), { nips: 1 });
    play(5, {}, () => stage() === 'nip');
    expect([stage(), phaseOf(world)]).toEqual(['nip', 'casting']);
    step({ button: true });
    expect(refusal().why).toBe('scared');
  });

  test('that is chased hooks itself, through its nips, on a button that is already down', () => {
    const { world, fish, play, events } = followedBy(withAppetite('chase'), { nips: 2 });
    play(10, { button: true }, () => fightOf(world));
    expect(fightOf(world).fish).toBe(fish);
    expect(events.filter(({ kind }) => kind === 'nip')).toHaveLength(2);
  });

  test.each([
    [false, 0.35],
    [true, 0.22],
  ])('at the surface takes a lure that lands by it (cursed: %s) after %f s', (cursed, seconds) => {
    const { world, alone, tap, play } = startGame();
    const fish = alone('bleak', { depth: 0.3, cursed });
    tap();
    play(0.5);
    Object.assign(fish, fish.station);
    play(1, {}, () => descentOf(world));
    expect(play(2, {}, () => phaseOf(world) === 'bite')).toBeCloseTo(seconds, 1);
  });

  test.each([-3, 7])(
    'hooked %i m along, before the angler or behind her, has its cover on the far side from her',
    (along) => {
      const { world, kit, alone, tap } = startGame({ tier: 6 });
      const fish = alone('atlantic-mackerel', { along });
      tap();
      setHook(world, kit, fish, 0);
      const { cover } = fightOf(world).course;
      expect(distance(world.angler, cover)).toBeGreaterThan(distance(world.angler, fish) + 1);
      expect(cover.side).toBe(Math.sign(along));
    },
  );

  test('is brought up as it tires, and one that gets away is back in its range at once, and waits there', () => {
    const { world, fish, play, step } = followedBy(withAppetite('drop'));
    play(5, {}, () => phaseOf(world) === 'bite');
    step({ button: true });
    const [fight, struckDepth] = [fightOf(world), fish.depth];
    play(60, reader(), () => fight.stamina < fight.fullStamina / 30);
    expect(fish.depth).toBeLessThan(struckDepth / 2);
    play(30, {}, () => phaseOf(world) === 'lost');
    expect(fish).toMatchObject({ lingers: true, depth: expect.closeTo(fish.station.depth, 1) });
    expect(world.holdings[0].fish).toContain(fish);
  });
});

test.each(TIERS)(
  'at every lie of the $name, the fish are at home there and inside their real range',
  ({ number: tier }) => {
    const { world, play, tap, command } = startGame({ tier, seed: tier });
    const strays = new Set();
    function note() {
      for (const { species, depth } of world.shoal) {
        const metres = trueDepthOf(world.water, depth);
        if (metres < species.depthM[0] || metres > species.depthM[1]) strays.add(species.id);
      }
    }
    for (const lie of world.water.lies) {
      placeAngler(world, { x: lie.x, z: lie.z + 3, heading: 0 });
      tap();
      expect(world.lie).toBe(lie);
      expect(world.shoal.length).toBeGreaterThanOrEqual(14);
      expect(world.shoal.filter(({ species }) => !species.lies.includes(lie.id))).toEqual([]);
      play(14, ({ time }) => ({ side: Math.sign(Math.sin(time)) }), note);
      command('context');
    }
    expect([...strays]).toEqual([]);
  },
);
