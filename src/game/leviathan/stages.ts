import type { World } from '../world';
import type { MidnightStage, MidnightState } from './types';

/** Seconds, for the stages that end by themselves. */
export const STAGE_SECONDS = { shadow: 6, rising: 6, sounding: 45, leaving: 5 } as const;

export function enterStage({ events }: World, midnight: MidnightState, stage: MidnightStage): void {
  midnight.stage = stage;
  midnight.time = 0;
  midnight.bout = null;
  if (stage !== 'guardians') for (const guardian of midnight.guardians.splice(0)) guardian.stay = 0;
  events.push({ kind: 'midnight', stage });
}
