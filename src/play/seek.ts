import type { Species } from '@/catalogue/types';
import { hasFishOn } from '@/game/line/state';
import { goToWater } from './changeWater';
import type { Session } from './Session';
import { askToEndMidnight, isMidnightAtStake } from './stores/midnightQuestion';

/** Takes the angler to a species' water, where the Wisp leads her to its lie. It never costs a fish, nor a midnight unasked. */
export function setOutAfter(session: Session, { id, tier }: Species): void {
  const { world } = session;
  if (hasFishOn(world)) return;
  if (tier === world.water.tier && isMidnightAtStake(world)) return askToEndMidnight('bell');
  goToWater(session, tier);
  session.perform({ kind: 'seek', species: id });
}
