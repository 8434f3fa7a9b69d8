import { TIERS } from '@/catalogue/tiers';
import { deepestOpenTier } from '@/game/rods/tackle';
import type { Lead } from '@/play/stores/wispAnswer';
import { countMarks, seeksMarksIn } from '@/save/marks';
import type { Progress } from '@/save/schema';
import type { Guidance } from './situation';

/** How many the rule against grind has still to send fish for. */
export const marksSoughtIn = (progress: Progress, tier: number): number =>
  seeksMarksIn(progress, tier) ? countMarks(progress, tier).left : 0;

export const countOfMarks = (count: number): string => `${count} ${count === 1 ? 'mark' : 'marks'}`;

/** What the Wisp has found, if it is worth going for, in words that "at the Lily Pads" can follow. */
export function findWords({ to, offered }: Lead): string | undefined {
  if (to === 'uncaught') return 'Something new swims';
  if (!offered) return;
  const {
    species,
    marks: [mark],
  } = offered;
  return mark === 'clean' ? `For a clean mark, land the ${species.name}` : `A ${mark} ${species.name} swims`;
}

/** Once this water has no mark left, the nearest open one that has. */
export function marksElsewhere(progress: Progress, tier: number): Guidance | undefined {
  if (countMarks(progress, tier).left > 0) return;
  const [next] = TIERS.slice(0, deepestOpenTier(progress.rods))
    .filter(({ number }) => marksSoughtIn(progress, number) > 0)
    .sort((one, other) => Math.abs(one.number - tier) - Math.abs(other.number - tier));
  return (
    next && {
      words: `Every mark here is yours. ${next.name} has ${marksSoughtIn(progress, next.number)} more.`,
      offer: 'elsewhere',
      water: next.number,
    }
  );
}
