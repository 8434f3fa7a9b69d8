// Where the tow's rocks stand, in the track's frame.
import type { Hazard } from '@/game/leviathan/types';
import type { Point } from '@/waters/types';
import { CHANNEL, type Track } from './Track';

/** Metres. A rock is judged when it is this far ahead of the angler, which is about at the bow. */
const JUDGED = 1.6;
/** Metres: how far under or beside a rock its backbone keeps, and how far it may rise for each metre across and along from one. */
const BERTH = { under: 6.2, beside: 0.8, across: 6, along: 2.2 };

export const rockZ = ({ towed }: Track, { at }: Hazard): number => towed - at - JUDGED;

/** The highest that the Leviathan's backbone may be at a place, for its sail to clear the rocks' roots. */
export function ceilingOverRocks(track: Track, { x, z }: Point): number {
  let ceiling = Infinity;
  for (const rock of track.rocks) {
    const across = Math.max(CHANNEL * rock.from - x, x - CHANNEL * rock.to) - BERTH.beside;
    const along = Math.max(Math.abs(z - rockZ(track, rock)) - 2, 0);
    ceiling = Math.min(
      ceiling,
      Math.hypot(BERTH.across * Math.max(across, 0), BERTH.along * along) - BERTH.under,
    );
  }
  return ceiling;
}
