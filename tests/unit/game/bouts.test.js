import { describe, expect, test } from 'vitest';
import { contextOf } from '@/game/angler/context';
import { depthAt, tierAt } from '@/game/leviathan/depths';
import { boutOf, midnightOf } from '@/game/leviathan/Midnight';
import { fightOf, phaseOf } from '@/game/line/state';
import { distance } from '@/game/space/body';
import { LakeView } from '@/play/view/LakeView';
import { leaning, PLACES, startAct } from './atMidnight.js';

const ACTS = Object.keys(PLACES);
const NEVER = () => 0;

test.each(ACTS)('in the act "%s", leaning as she is told meets no blow', (act) => {
  for (const seed of [1, 2, 3]) {
    const { world, bout, events, playOut } = startAct(act, { seed });
    playOut();
    expect([bout.blows, world.lastLoss]).toEqual([0, null]);
    expect(events.filter(({ news }) => news === 'met').length).toBeGreaterThan(5);
  }
});

test.each(['tow', 'dark', 'waterline'])(
  'in the round "%s", it tires far faster with the lean than without',
  (act) => {
    const tired = (leanOf) => {
      const { fight, playOut } = startAct(act);
      playOut(leanOf, 30);
      return fight.fullStamina - fight.stamina;
    };
    expect(tired(NEVER)).toBeGreaterThan(0);
    expect(tired()).toBeGreaterThan(1.3 * tired(NEVER));
  },
);

test.each(['tow', 'down', 'dark', 'waterline'])(
  'in the act "%s", one way held throughout is punished',
  (act) => {
    const { bout, playOut } = startAct(act);
    playOut(() => 1, 35);
    expect(bout.blows).toBeGreaterThan(1);
  },
);

describe('the tow', () => {
  test('every rock is laid at least five seconds ahead', () => {
    const { bout, playOut } = startAct('tow');
    const leads = new Map();
    playOut(({ hazards, along, speed, wanted }) => {
      for (const { id, at } of hazards) if (!leads.has(id)) leads.set(id, (at - along) / speed);
      return wanted;
    });
    expect(leads.size).toBeGreaterThan(bout.time / 3);
    expect(Math.min(...leads.values())).toBeGreaterThan(5);
  });

  test('takes the skiff nowhere near the trunks of the forest, and cannot be anchored against', () => {
    const { world, playOut } = startAct('tow', { tier: 3 });
    const struck = { ...world.skiff };
    expect(contextOf(world)).toBeNull();
    playOut();
    expect(distance(struck, world.skiff)).toBeLessThan(0.5);
  });

  test('a run takes line, and once it gets away it is within a cast again', () => {
    const { world, fight, playOut, command } = startAct('tow');
    let farthest = 0;
    playOut(
      ({ wanted }) => ((farthest = Math.max(farthest, distance(world.angler, fight.fish))), wanted),
      25,
    );
    expect(farthest).toBeGreaterThan(28);
    command('cut');
    expect(distance(world.angler, fight.fish)).toBeLessThan(13);
  });

  test('a rock snaps a line that is too tight, once the one mistake is used, and the loss names it', () => {
    const { world, bout, fight, play } = startAct('tow');
    fight.forgiving = false;
    const tight = () => {
      Object.assign(fight, { tension: 90, beat: 'rest', beatTime: 1, unreeled: 0 });
      return {};
    };
    play(20, tight, () => !fightOf(world));
    expect([world.lastLoss, bout.blows]).toEqual(['jolted', 1]);
  });
});

describe('a sounding', () => {
  test.each([
    ['down', [1, 2, 3, 4, 5, 6, 7, 8]],
    ['up', [8, 7, 6, 5, 4, 3, 2, 1]],
  ])('going %s passes every water in turn, with a ledge every few seconds', (act, tiers) => {
    const { bout, events, playOut } = startAct(act);
    const passed = new Set();
    const seconds = playOut(({ passing, wanted }) => (passed.add(tierAt(passing)), wanted));
    expect([...passed]).toEqual(tiers);
    expect(seconds).toBeCloseTo(45, 1);
    expect(events.filter(({ news }) => news === 'met').length).toBeGreaterThan(18);
    expect(bout.hazards.filter(({ fate }) => fate === 'ahead')).toEqual([]);
  });

  test('only ever takes line on the way down, however she reels', () => {
    const { world, playOut, play } = startAct('tow');
    const view = new LakeView({ world, blend: 1 });
    const hands = leaning();
    const lines = [];
    playOut();
    play(44, (now) => (lines.push(view.lineM), hands(now)));
    expect(lines).toEqual(lines.toSorted((one, other) => one - other));
    expect(lines.at(-1)).toBeGreaterThan(2000);
  });

  test('leaves it weaker for the next round the better she steers and reels', () => {
    const staminaAfter = (ride) => {
      const game = startAct('down');
      ride(game);
      expect(boutOf(game.world).act).toBe('dark');
      return game.fight.stamina;
    };
    const both = staminaAfter(({ playOut }) => playOut());
    const steered = staminaAfter(({ play, bout }) => play(45.1, () => ({ side: bout.wanted })));
    const reeled = staminaAfter(({ playOut }) => playOut(NEVER));
    expect(both).toBeLessThan(0.85 * Math.min(steered, reeled));
  });
});

test('the dark is below 1,000 m by the way of the Knife too, even in the shallowest water', () => {
  expect(depthAt(startAct('dark', { tier: 1 }).bout.passing)).toBeGreaterThan(1000);
});

test.each(ACTS)('after a loss in the act "%s", the next cast returns to it', (act) => {
  const { world, play, strike, fight } = startAct(act);
  fight.forgiving = false;
  play(60, { button: true }, () => !fightOf(world));
  expect(world).toMatchObject({
    line: { state: 'lost' },
    outing: { sanity: 100 },
    encounter: { guardians: [] },
  });
  strike();
  play(5, {}, () => boutOf(world).act !== 'plunge');
  expect(midnightOf(world)).toMatchObject({ ...PLACES[act], bout: { act, blows: 0 } });
});

test('a lean that comes too late neither skips the loss nor rows her off', () => {
  const { world, play, fight } = startAct('tow');
  fight.forgiving = false;
  play(60, { button: true }, () => !fightOf(world));
  play(0.5, { x: 1, side: 1 });
  expect([phaseOf(world), world.angler.speed]).toEqual(['lost', 0]);
});
