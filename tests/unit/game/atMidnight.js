import { ALTAR_TIERS } from '@/catalogue/altars';
import { placeAngler } from '@/game/angler/placement';
import { CATCH_GUARD_SECONDS } from '@/game/fight/landing';
import { boutOf, midnightOf } from '@/game/leviathan/Midnight';
import { fightOf, phaseOf } from '@/game/line/state';
import { kitFor, reader, startGame } from './play.js';

export const withBell = (changes) => kitFor(8, { altars: new Set(ALTAR_TIERS), ...changes });

/** Obeys the cue, and leans as `leanOf(bout)` says. */
export function leaning(leanOf = ({ wanted }) => wanted) {
  const hands = reader();
  return (world) => ({ ...hands(world), ...(boutOf(world) && { side: leanOf(boutOf(world)) }) });
}

/** A game in which the Leviathan has risen, and waits for a cast. */
export function atMidnight({ tier = 6, seed, ...changes } = {}) {
  const game = startGame({ tier, seed, kit: withBell(changes) });
  const { world } = game;
  if (world.angler.stance === 'wading') placeAngler(world, { x: 0, z: -6, heading: 0 });
  game.command('bell');
  game.play(20, {}, () => midnightOf(world).stage === 'waiting');
  return {
    ...game,
    strike() {
      game.play(CATCH_GUARD_SECONDS);
      game.tap();
      game.play(10, {}, () => phaseOf(world) !== 'casting');
      game.step({ button: true });
    },
    fightUntil: (stage) =>
      game.play(400, leaning(), () => !fightOf(world) || midnightOf(world).stage === stage),
  };
}

/** Where the midnight stands in each act. */
export const PLACES = {
  tow: { round: 1, owesSounding: false },
  down: { round: 2, owesSounding: true },
  dark: { round: 2, owesSounding: false },
  up: { round: 3, owesSounding: true },
  waterline: { round: 3, owesSounding: false },
};

export function startAct(act, options) {
  const game = atMidnight(options);
  const { world } = game;
  Object.assign(midnightOf(world), PLACES[act]);
  game.strike();
  game.play(10, {}, () => boutOf(world).act === act);
  const [bout, fight] = [boutOf(world), fightOf(world)];
  const playOut = (leanOf, seconds = 200) =>
    game.play(seconds, leaning(leanOf), () => boutOf(world) !== bout);
  return { ...game, bout, fight, playOut };
}
