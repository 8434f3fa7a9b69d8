// Finds the best bot of each weak kind, so that the table does not flatter the game.
import { blind, threshold } from './bots';
import { type BotRod, type Player, rodsFor, sumOf, type Trial, trial } from './trial';

export type WeakKind = 'threshold' | 'blind';

interface Candidate extends Player {
  name: string;
}

const EASE_AT = [22, 29, 35, 45, 55, 62, 68, 73, 78, 84, 92, 101];
const BANDS = [0, 5, 15];
const PERIODS = [0.25, 0.7, 1.4, 2.5, 4];
const DUTIES = [0.4, 0.52, 0.62, 0.69, 0.76, 0.85];

const CANDIDATES: Record<WeakKind, Candidate[]> = {
  threshold: EASE_AT.flatMap((easeAt) =>
    BANDS.map((band) => ({
      name: `${easeAt}/${easeAt - band}`,
      ...threshold({ easeAt, reelAt: easeAt - band }),
    })),
  ),
  blind: PERIODS.flatMap((period) =>
    DUTIES.map((duty) => ({ name: `${Math.round(duty * 100)}% of ${period} s`, ...blind({ period, duty }) })),
  ),
};

/** Each round has its own fish, and so has the final measure, where luck in the search counts for nothing. */
const FIRST_SEEDS = { heats: 10_000, semifinal: 20_000, final: 30_000 };

/** Landings are too few to rank by alone, so coming close counts for something. */
const meritOf = ({ fights }: Trial): number =>
  sumOf(fights.map(({ landed, tired }) => (landed ? 1 : tired ** 2 / 2)));

function leaders<Entrant extends Player>(
  players: Entrant[],
  tier: number,
  fights: number,
  firstSeed: number,
  kept: number,
): Entrant[] {
  const ranked = players.map((player) => ({
    player,
    merit: meritOf(trial({ tier, ...player }, fights, firstSeed)),
  }));
  ranked.sort((one, other) => other.merit - one.merit);
  return ranked.slice(0, kept).map(({ player }) => player);
}

/** Every setting fights a few fish; the leaders try each rod; the best of those try the anchor. */
export function bestOf(kind: WeakKind, tier: number, fights: number): Candidate & { rod: BotRod } {
  const settings = leaders(CANDIDATES[kind], tier, fights, FIRST_SEEDS.heats, 6);
  const rodded = settings.flatMap((player) => rodsFor(tier).map((rod) => ({ ...player, rod })));
  const finalists = leaders(rodded, tier, 1.5 * fights, FIRST_SEEDS.semifinal, 3);
  const anchored = finalists.map((player) => ({ ...player, anchor: true }));
  return leaders([...finalists, ...anchored], tier, 3 * fights, FIRST_SEEDS.final, 1)[0];
}
