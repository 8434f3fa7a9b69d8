import type { Species } from '@/catalogue/types';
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

/** Its position is that of its mouth. */
export interface Fish extends Body, Specimen {
  id: number;
  /** Metres under the surface, and negative in a jump. */
  depth: number;
  wasDepth: number;
  /** Rises from 0 to 1 as it comes up from the deep, and falls again as it leaves. */
  presence: number;
  /** Seconds until it drifts off. */
  stay: number;
  /** Sent by the rule against grind: it stays until its species is landed. */
  summoned: boolean;
  /** Seconds for which it will not look at a lure. */
  wary: number;
  /** Radians a second. */
  veer: number;
}
