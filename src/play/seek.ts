import type { Species } from '@/catalogue/types';
import { hasFishOn } from '@/game/line/state';
import { goAfter } from './changeWater';
import type { Session } from './Session';
import { askToEndMidnight, isMidnightAtStake } from './stores/midnightQuestion';

/** Takes the angler to a species' water, where the Wisp leads her to its lie. It never costs a fish, nor a midnight unasked. */
export function setOutAfter(session: Session, species: Species): void {
  const { world } = session;
  if (hasFishOn(world)) return;
  if (isMidnightAtStake(world)) askToEndMidnight(species);
  else goAfter(session, species);
}
