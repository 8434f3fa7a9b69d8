import { limitOf } from '@/game/fight/tension';
import type { Fight } from '@/game/fight/types';
import { smoothstep } from '@/maths/scalar';

/** Shares of the limit. */
const SLACK = { none: 0.42, full: 0.08 };
const HUM = { none: 0.5, full: 0.95 };
/** Line that is being torn off the reel hums this much, however light the drag. */
const RUNNING_HUM = 0.5;

const isTakingLine = ({ beat, move }: Fight): boolean =>
  beat === 'move' && (move === 'run' || move === 'dive');

/** From 0, straight, to 1 with a full belly. A fish that comes at the angler throws slack, and one that makes off takes it up. */
export function slackOf(fight: Fight): number {
  if (fight.beat !== 'rest' && fight.move === 'charge') return 1;
  return isTakingLine(fight) ? 0 : smoothstep(SLACK.none, SLACK.full, fight.tension / limitOf(fight));
}

/** From 0 to 1. */
export const humOf = (fight: Fight): number =>
  (1 - slackOf(fight)) *
  Math.max(
    smoothstep(HUM.none, HUM.full, fight.tension / limitOf(fight)),
    isTakingLine(fight) ? RUNNING_HUM : 0,
  );
