import type { World } from '../world';
import { comeOff } from './swimming';
import type { MidnightStage, MidnightState } from './types';

/** Seconds, for the stages that end by themselves. */
export const STAGE_SECONDS = { shadow: 6, rising: 6, sounding: 45, leaving: 5 } as const;

export function enterStage(world: World, midnight: MidnightState, stage: MidnightStage): void {
  if (midnight.bout && stage !== 'hooked' && stage !== 'sounding') comeOff(world, midnight.fish);
  midnight.stage = stage;
  midnight.time = 0;
  midnight.bout = null;
  if (stage !== 'guardians') for (const guardian of midnight.guardians.splice(0)) guardian.stay = 0;
  world.events.push({ kind: 'midnight', stage });
}
