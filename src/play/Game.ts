import type { Controls } from './input/Controls';
import type { Session } from './Session';

/** The game in this tab. It outlives the Fishing page, so an outing survives a visit to another one. */
export interface Game {
  readonly session: Session;
  readonly controls: Controls;
  /** A cast, a fight, a catch, an encounter or the ending is in hand, and no save holds it. */
  isUnderWay(): boolean;
  /** A score, lost sanity or a place out on the water, none of which a save holds. A rest at the dock leaves none. */
  hasOutingToLose(): boolean;
}
