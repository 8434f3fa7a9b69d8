// From 128 species to the last mark, by the real rules and the save's own operations.
import { TIERS } from '@/catalogue/tiers';
import { isSought } from '@/game/fish/marks';
import { FULL_SANITY, LOW_SANITY, SANITY_CHANGE } from '@/game/night/outing';
import { Random } from '@/maths/random';
import { countMarks } from '@/save/marks';
import type { Progress } from '@/save/schema';
import { catchOne, enter, type Game, keepCatch, SECONDS } from './campaign';

const GIVE_UP_SECONDS = 24 * 3600;
/** Under this, one snapped line and one cursed fish would bring dread. */
const SAFE_SANITY = LOW_SANITY - SANITY_CHANGE.cursedCatch - SANITY_CHANGE.snappedLine;

export interface LongGameSetup {
  seed: number;
  /** She begins a new outing before dread can fall. Otherwise she fishes on through it. */
  keepsSane: boolean;
  tiers?: readonly number[];
}

export interface LongGame {
  /** Marks in her waters: held at the start, and left at the end. */
  held: number;
  left: number;
  catches: number;
  hours: number;
  /** The most catches running that earned no mark. */
  longestDrought: number;
  leastSanity: number;
  progress: Progress;
}

/** She follows the Wisp through each water's marks in turn. */
export function playLongGame(
  from: Progress,
  { seed, keepsSane, tiers = TIERS.map(({ number }) => number) }: LongGameSetup,
): LongGame {
  const game: Game = { progress: from, random: new Random(seed), seconds: 0, opened: {} };
  const total = (figure: 'earned' | 'left'): number =>
    tiers.reduce((sum, tier) => sum + countMarks(game.progress, tier)[figure], 0);
  const played = { held: total('earned'), catches: 0, longestDrought: 0, leastSanity: FULL_SANITY };
  let drought = 0;
  for (const tier of tiers) {
    while (countMarks(game.progress, tier).left > 0 && game.seconds < GIVE_UP_SECONDS) {
      const [world, left] = [enter(game, tier), total('left')];
      const { fish } = catchOne(game, world, isSought);
      if (!fish) break;
      keepCatch(game, fish);
      drought = total('left') < left ? 0 : drought + 1;
      played.catches++;
      played.longestDrought = Math.max(played.longestDrought, drought);
      played.leastSanity = Math.min(played.leastSanity, world.outing.sanity);
      if (!keepsSane || world.outing.sanity >= SAFE_SANITY) continue;
      // She goes to another water and back.
      game.world = undefined;
      game.seconds += 2 * SECONDS.menu;
    }
  }
  return { ...played, left: total('left'), hours: game.seconds / 3600, progress: game.progress };
}
