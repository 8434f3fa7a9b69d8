import { statsOf } from '@/game/rods/tackle';
import type { Kit } from '@/game/world';
import { catchesIn, isCaught } from './collection';
import { soughtMarksOf } from './marks';
import { equippedRod, type Progress } from './schema';

/** What the rules need to know of a save. */
export const kitOf = (progress: Progress, assist = false): Kit => ({
  rod: statsOf(progress.rods, equippedRod(progress)),
  caughtSpecies: new Set(Object.keys(progress.species).filter((id) => isCaught(progress, id))),
  soughtMarks: soughtMarksOf(progress),
  catches: catchesIn(progress),
  altars: new Set(progress.altars),
  assist,
});
