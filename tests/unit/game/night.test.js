import { describe, expect, test } from 'vitest';
import { SPECIES } from '@/catalogue/species';
import { cueOf } from '@/game/fight/moves';
import { BAND } from '@/game/fight/tension';
import { fightOf, phaseOf, stow } from '@/game/line/state';
import { rouseShadow } from '@/game/night/shadow';
import { pursuerOf } from '@/game/night/types';
import { LakeView } from '@/play/view/LakeView';
import { nightFaults } from '../../../scripts/balance/bounds';
import { measureNightIn } from '../../../scripts/balance/night';
import { kitFor, startGame } from './play.js';

const EVERY_SPECIES = new Set(SPECIES.map(({ id }) => id));

function startNight({ tier = 3, seed = 1, sanity = 0, ...changes } = {}) {
  const game = startGame({ tier, seed, kit: kitFor(tier, { caughtSpecies: EVERY_SPECIES, ...changes }) });
  game.world.outing.sanity = sanity;
  game.world.night.hunger = 1;
  return game;
}

const omensOf = ({ events }, omen) => events.filter((event) => event.omen === omen);

/** Obeys the cue, and pumps to this tension. */
const pumpingTo = (tension) => (world) => {
  const fight = fightOf(world);
  return { button: cueOf(fight) ? cueOf(fight) === 'hold' : fight.tension < tension };
};

function hookPike(game) {
  const fight = game.hook('northern-pike');
  fight.course.seeks = 0;
  return fight;
}

/** Casts again and again, and brings the lure in after a few seconds. */
function castFor(game, casts, watch = () => {}) {
  for (let cast = 0; cast < casts; cast++) {
    game.tap();
    game.play(6, () => (watch(), {}));
    stow(game.world);
    game.play(1);
  }
}

describe('the shadow', () => {
  test('is told at the strike, well ahead, and takes a fish that is played gently', () => {
    const game = startNight();
    const { fish } = hookPike(game);
    const outing = { ...game.world.outing };
    expect(omensOf(game, 'shadow')).toHaveLength(1);
    expect(game.fight(pumpingTo(40))).toBeGreaterThan(6);
    expect(game.world.lastLoss).toBe('taken');
    expect(game.world.outing).toEqual(outing);
    expect(game.world.shoal).not.toContain(fish);
    expect(game.events.filter(({ kind }) => kind === 'landed')).toEqual([]);
  });

  test('cannot gain while the tension is in the band', () => {
    const game = startNight();
    const fight = hookPike(game);
    const gainAt = (share) => {
      const before = game.world.night.shadow.nearness;
      game.play(0.2, () => (Object.assign(fight, { tension: 100 * share, beatTime: 0 }), { button: true }));
      return game.world.night.shadow.nearness - before;
    };
    expect(gainAt(BAND.shown[0])).toBe(0);
    expect(gainAt(0.4)).toBeGreaterThan(0);
  });

  test('is beaten in the band, and the fish pays more for it', () => {
    const [pursued, alone] = [1, -1].map((hunger) => {
      const game = startNight();
      game.world.night.hunger = hunger;
      hookPike(game);
      game.fight(pumpingTo(82));
      return game.world.line.fish;
    });
    expect([pursued.snatched, alone.snatched]).toEqual([true, false]);
    expect(pursued.points).toBeGreaterThan(1.25 * alone.points);
  });

  test.each([
    ['with sanity enough', { sanity: 35 }],
    ['in the first water', { tier: 1 }],
    ['for a species that she lacks', { caughtSpecies: new Set() }],
    ['with the assist', { assist: true }],
  ])('never comes %s', (_, setting) => {
    const game = startNight(setting);
    expect(hookPike(game)).not.toBeNull();
    game.play(2, pumpingTo(40));
    expect(game.world.night.shadow).toBeNull();
  });

  test('never comes to a fight in an encounter', () => {
    const game = startNight({ sanity: 100 });
    const fight = hookPike(game);
    game.world.outing.sanity = 0;
    rouseShadow({ ...game.world, encounter: {} }, game.kit, fight);
    expect(game.world.night.shadow).toBeNull();
    rouseShadow(game.world, game.kit, fight);
    expect(game.world.night.shadow).not.toBeNull();
  });

  test('gives up when the assist is turned on', () => {
    const game = startNight();
    hookPike(game);
    game.kit.assist = true;
    game.step();
    expect(pursuerOf(game.world.night)).toBeNull();
    game.fight({});
    expect(game.world.line.fish).toMatchObject({ snatched: false });
  });

  test('leaves a loss on the screen through one more pump of the reel', () => {
    const game = startNight();
    hookPike(game);
    game.fight(pumpingTo(40));
    game.step();
    game.tap();
    expect(phaseOf(game.world)).toBe('lost');
    game.play(1.3);
    game.tap();
    expect(phaseOf(game.world)).toBe('casting');
  });

  test('is beaten by the angler and not by the reader, and staying out pays', () => {
    expect(nightFaults(measureNightIn(4, { pay: 20, shadow: 12 }))).toEqual([]);
  });

  test('has bounds that can be broken', () => {
    const row = { tier: 2, pay: { fresh: 100, dread: 119 }, beats: { angler: 0.79, reader: 0.51 } };
    expect(nightFaults(row)).toHaveLength(3);
  });
});

describe('the omens', () => {
  test('never come with sanity enough, and come oftener as it falls', () => {
    const [sane, uneasy, lost] = [35, 34, 0].map((sanity) => {
      const game = startNight({ tier: 6, sanity });
      castFor(game, 10);
      return ['knock', 'shape', 'phantom'].map((omen) => omensOf(game, omen).length);
    });
    expect(sane).toEqual([0, 0, 0]);
    for (const [omen, count] of uneasy.entries()) {
      expect(count).toBeGreaterThan(0);
      expect(lost[omen]).toBeGreaterThan(count);
    }
  });

  test('leave the fish, and all that happens to them, as they would have been', () => {
    const [one, other] = [1, 2].map((state) => {
      const game = startNight({ tier: 6 });
      game.world.night.random.state = state;
      castFor(game, 3);
      return { ...game.world, night: null, events: null };
    });
    expect(one).toEqual(other);
  });

  test('include phantoms, which are seen but never marked, hooked or counted', () => {
    const game = startNight({ tier: 6, caughtSpecies: new Set() });
    const view = new LakeView({ world: game.world, kit: game.kit, blend: 1 });
    const marks = new Set();
    castFor(game, 3, () => {
      for (const { fish, mark } of view.shoal) if (!game.world.shoal.includes(fish)) marks.add(mark);
    });
    expect([...marks]).toEqual([null]);
    expect(omensOf(game, 'phantom').length).toBeGreaterThan(0);
    game.play(2);
    expect(game.world.night.phantoms).toEqual([]);
  });
});
