// The first round: it tows the skiff, and she leans to keep off the rocks.
import { damp } from '@/maths/scalar';
import { STEP } from '../clock';
import type { Fight, Side } from '../fight/types';
import type { World } from '../world';
import { runTrack, type Laying } from './track';
import type { Bout } from './types';

const ROCKS: Laying = { apart: [18, 26], gates: 0.15, middles: 0.3, until: Infinity };
/** Metres a second, and the share of her way that a rock leaves her. */
const SPEED = { usual: 9, run: 12, gathers: 0.9, struck: 0.5 };
/** In a run it swings this far to one side, and its wake drags the skiff after it. Between runs it weaves. */
const SWING = { run: 0.8, weave: 0.25, beat: 0.7, rate: 2 };
const PULL = { usual: 0.1, run: 0.3 };

export function stepTow(world: World, fight: Fight, bout: Bout): Side | 0 {
  const isSwinging = fight.beat !== 'rest' && fight.move === 'run';
  const pace = isSwinging && fight.beat === 'move' ? 'run' : 'usual';
  const side = fight.moves % 2 === 0 ? 1 : -1;
  const swing = isSwinging ? side * SWING.run : SWING.weave * Math.sin(SWING.beat * bout.time);
  bout.swing = damp(bout.swing, swing, SWING.rate, STEP);
  bout.speed = damp(bout.speed, SPEED[pace], SPEED.gathers, STEP);
  // It keeps the line half tight itself, so a player who is busy with the rocks has twice as long to reel again.
  fight.unreeled = Math.max(fight.unreeled - STEP / 2, 0);
  const wanted = runTrack(world, fight, bout, ROCKS, PULL[pace]);
  if (bout.sinceBlow === 0) bout.speed *= SPEED.struck;
  return wanted;
}
