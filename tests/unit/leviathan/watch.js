import { ALTAR_TIERS } from '@/catalogue/altars';
import { placeAngler } from '@/game/angler/placement';
import { midnightOf } from '@/game/leviathan/Midnight';
import { phaseOf } from '@/game/line/state';
import { LeviathanAnimator } from '@/render/actors/leviathan/lake/LeviathanAnimator';
import { Spine } from '@/render/actors/leviathan/Spine';
import { kitFor, startGame } from '../game/play.js';

export const FRAME = 0.2;
const LINGER = 4;

/** Rings the Bell and plays until midnight is over, or for `seconds`. `look` sees each frame. */
export function watch({ tier, seed = 1, seconds = 600, still = false, steer, from }, look) {
  const game = startGame({ tier, seed, kit: kitFor(8, { altars: new Set(ALTAR_TIERS), assist: true }) });
  const { world } = game;
  if (world.angler.stance === 'wading') game.command('context');
  game.play(10, {}, () => world.angler.stance === 'aboard');
  if (from) placeAngler(world, from);
  game.command('bell');
  const spine = new Spine();
  const animator = new LeviathanAnimator(spine);
  animator.update(world, midnightOf(world), 1, Infinity, still);
  const stages = new Set();
  for (let played = 0; played < seconds; played += FRAME) {
    if (!steer && midnightOf(world).time > LINGER && ['idle', 'landed'].includes(phaseOf(world))) game.tap();
    game.play(FRAME, steer);
    if (!midnightOf(world)) break;
    stages.add(midnightOf(world).stage);
    animator.update(world, midnightOf(world), 1, FRAME, still);
    look({ world, spine, animator });
  }
  return [...stages];
}
