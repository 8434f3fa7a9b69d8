import type { Species } from '@/catalogue/types';
import type { Band } from '@/waters/column';
import type { Lie, Point } from '@/waters/types';
import type { Body } from '../space/body';

/** What is fixed about one fish from the moment it appears. */
export interface Specimen {
  species: Species;
  cursed: boolean;
  lengthCm: number;
  weightKg: number;
  /** Where its length lies in its species' range, from 0 to 1. */
  size: number;
}

/** A body under water. `depth` is in scene metres below the surface, and negative in a jump. */
export interface Submerged extends Body {
  depth: number;
  wasDepth: number;
}

/** Its position is that of its mouth. */
export interface Fish extends Submerged, Specimen {
  id: number;
  /** The spot that it swims about. */
  station: Point & { depth: number };
  /** Its species' real range, in scene metres. It never leaves that unless it is hooked. */
  range: Band;
  /** It takes only what it has an appetite for. */
  picky: boolean;
  /** How many more times it will nip before it bites. */
  nips: number;
  /** Rises from 0 to 1 as it comes into sight, and falls again as it leaves. */
  presence: number;
  /** Seconds until it drifts off. */
  stay: number;
  /** It stays for as long as the angler seeks it: the rule against grind has sent it, or it has got away. */
  lingers: boolean;
  /** Seconds for which it will not look at a lure. */
  wary: number;
}

/** The fish of one lie, or with no lie, those of the open water around the angler. */
export interface Holding {
  lie: Lie | null;
  fish: Fish[];
}
