import type { Midnight } from '@/game/leviathan/Midnight';
import { STAGE_SECONDS } from '@/game/leviathan/stages';
import { suitorOf } from '@/game/line/state';
import { distance } from '@/game/space/body';
import type { World } from '@/game/world';
import { type Pose, POSES } from './poses';

/** Seconds into the rising. */
export const RISING = { heaves: 0.3, soars: 1, unfurls: 2.9 };
/** It draws in under its station this many seconds before the rising. */
const GATHERING = 0.5;
/** Metres from the angler at which it goes under, if she rows at it. */
const SHYNESS = 6.5;
/** It does not rear while the rules have it this many metres down. */
const SUBMERGED = 2;

function rising(time: number): Pose {
  if (time < RISING.soars) return POSES.lurking;
  return time < RISING.unfurls ? POSES.soaring : POSES.unfurled;
}

/** The pose that this moment of the rules asks for. On the line, its stances take over from these. */
export function choosePose(
  world: World,
  { stage, time, fish: leviathan }: Midnight,
  isBarred: boolean,
): Pose {
  if (stage === 'shadow') return time < STAGE_SECONDS.shadow - GATHERING ? POSES.shadow : POSES.lurking;
  if (stage === 'rising') return rising(time);
  if (stage === 'landed') return POSES.lying;
  if (stage === 'leaving') return POSES.leaving;
  if (isBarred || stage === 'guardians' || distance(world.angler, leviathan) < SHYNESS) return POSES.deep;
  if (suitorOf(world) === leviathan) return POSES.taking;
  return leviathan.depth > SUBMERGED ? POSES.deep : POSES.watching;
}
