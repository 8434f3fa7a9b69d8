import type { Lie, Point } from '@/waters/types';
import type { Climb } from '../altars/types';
import type { Body } from '../space/body';

/** Where she is following the Wisp to. */
export interface Pursuit {
  /** Null when she is bound for the altar. */
  lie: Lie | null;
  arrived: boolean;
  /** She cannot wade there, so she goes by way of the skiff. */
  boarding: boolean;
  /** Seconds until she looks for the way again, and seconds spent backing off from a lie that is too near. */
  replanIn: number;
  backed: number;
}

export interface Angler extends Body {
  stance: 'wading' | 'mantling' | 'aboard' | 'climbing';
  /** Set for just as long as her stance is `climbing`. */
  climb: Climb | null;
  /** `progress` runs from 0, on the bed at `side`, to 1 aboard. She first wades to `side`. */
  mantle: { side: Point; progress: number; direction: 1 | -1 };
  /** A place that was clicked. She stops `within` metres short of it, facing it. */
  goal: (Point & { within: number }) | null;
  pursuit: Pursuit | null;
  /** She is trying to wade out of her depth. */
  atDropOff: boolean;
}

export interface Skiff extends Body {
  anchored: boolean;
}

/** Getting in or out of the skiff, or on an altar's stack. */
export const hasHandsFull = ({ stance }: Angler): boolean => stance === 'mantling' || stance === 'climbing';
