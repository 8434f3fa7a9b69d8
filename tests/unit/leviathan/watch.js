import { Group } from 'three';
import { ALTAR_TIERS } from '@/catalogue/altars';
import { placeAngler } from '@/game/angler/placement';
import { midnightOf } from '@/game/leviathan/Midnight';
import { phaseOf } from '@/game/line/state';
import { LakeView } from '@/play/view/LakeView';
import { Track } from '@/render/actors/leviathan/bout/Track';
import { Voyage } from '@/render/actors/leviathan/bout/Voyage';
import { Flood } from '@/render/actors/leviathan/lake/Flood';
import { LeviathanBody } from '@/render/actors/leviathan/lake/LeviathanBody';
import { Boat } from '@/render/stages/fishing/Boat';
import { kitFor, startGame } from '../game/play.js';

export const FRAME = 0.2;
export const [WIDE, UPRIGHT] = [1280 / 720, 375 / 740];
const LINGER = 4;

const boat = new Boat();

/**
 * Rings the Bell and plays until midnight is over, or for `seconds`. `look` sees each frame. Returns the stages and acts that it saw.
 * It casts by itself unless it is given `steer`, which gives each step's input.
 */
export function watch({ tier, seed = 1, seconds = 600, still = false, aspect = WIDE, steer, from }, look) {
  const game = startGame({ tier, seed, kit: kitFor(8, { altars: new Set(ALTAR_TIERS), assist: true }) });
  const { world } = game;
  if (world.angler.stance === 'wading') game.command('context');
  game.play(10, {}, () => world.angler.stance === 'aboard');
  if (from) placeAngler(world, from);
  game.command('bell');
  const [track, voyage, land] = [new Track(), new Voyage(), new Group()];
  const flood = new Flood(land);
  const body = new LeviathanBody(flood);
  const seen = new Set();
  for (let played = 0; played < seconds; played += FRAME) {
    const lingered = midnightOf(world).time > LINGER && ['idle', 'landed'].includes(phaseOf(world));
    if (!steer && lingered) game.tap();
    game.play(FRAME, steer);
    const midnight = midnightOf(world);
    if (!midnight) break;
    const view = new LakeView({ world, blend: 1, time: world.time, viewHeading: world.angler.heading });
    const moment = midnight.bout?.act ?? midnight.stage;
    seen.add(moment);
    boat.float(view, still);
    track.update(view, FRAME, still);
    flood.update(world, midnight, body.animator.isUnseen, FRAME, still);
    body.update(view, midnight, track, aspect, played === 0 ? Infinity : FRAME, still);
    voyage.carry(boat, view, track, world.water, body.fighter.side, FRAME, still);
    const { jaw, ruff, wings } = body.amounts;
    const when = `${moment} ${(midnight.bout ?? midnight).time.toFixed(1)}`;
    look({
      game,
      world,
      midnight,
      body,
      spine: body.spine,
      open: [jaw, ruff, wings],
      track,
      hull: boat.root,
      land,
      when,
    });
  }
  return [...seen];
}
