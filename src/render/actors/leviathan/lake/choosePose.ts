import type { Fight } from '@/game/fight/types';
import type { Midnight } from '@/game/leviathan/Midnight';
import { STAGE_SECONDS } from '@/game/leviathan/stages';
import { fightOf, suitorOf } from '@/game/line/state';
import { distance } from '@/game/space/body';
import type { World } from '@/game/world';
import { MOVES, type Pose, POSES, RESTS, TELLS } from './poses';

/** Seconds into the rising. */
export const RISING = { heaves: 0.3, soars: 1, unfurls: 2.9 };
/** It draws in under its station this long before the rising, and plunges for this long when it sounds. */
const SECONDS = { gathering: 0.5, plunging: 2.4 };
/** The share of a jump after which it is coming down. */
const JUMP_PEAK = 0.68;
/** Metres from the angler at which it goes under, if she rows at it. */
const SHYNESS = 6.5;

function fighting({ beat, move, beatTime, beatLength }: Fight, round: number): Pose {
  if (beat === 'rest') return RESTS[round - 1];
  if (beat === 'tell') return TELLS[move];
  return move === 'jump' && beatTime > JUMP_PEAK * beatLength ? MOVES.dive : MOVES[move];
}

function rising(time: number): Pose {
  if (time < RISING.soars) return POSES.lurking;
  return time < RISING.unfurls ? POSES.soaring : POSES.unfurled;
}

/** The pose that this moment of the rules asks for. */
export function choosePose(world: World, { stage, time, round, fish: leviathan }: Midnight): Pose {
  const fight = fightOf(world);
  if (stage === 'shadow')
    return time < STAGE_SECONDS.shadow - SECONDS.gathering ? POSES.shadow : POSES.lurking;
  if (stage === 'rising') return rising(time);
  if (stage === 'landed') return POSES.lying;
  if (stage === 'leaving') return POSES.leaving;
  if (stage === 'sounding' && time < SECONDS.plunging) return POSES.plunging;
  if (fight?.fish === leviathan) return fighting(fight, stage === 'sounding' ? 1 : round);
  if (stage === 'guardians' || distance(world.angler, leviathan) < SHYNESS) return POSES.deep;
  return suitorOf(world) === leviathan ? POSES.taking : POSES.watching;
}
