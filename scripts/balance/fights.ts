// The fight's figures: who lands what in each water, and how a fight grows with its fish.
import { TIERS } from '@/catalogue/tiers';
import { isChoice } from '@/game/fish/specimen';
import { angler, NEWCOMER, reader } from './bots';
import { bestOf, type WeakKind } from './search';
import { isOrdinary, quantile, sumOf, trial } from './trial';

const FIGHTS = { table: 200, weak: 120, search: 10, few: 40, size: 60 };
const MINNOW = { tier: 1, kg: 0.15 };
const GIANT = { tier: 6, kg: 150 };

interface WeakResult {
  rate: number;
  setting: string;
}

/** Shares landed. The reader's and the angler's are of ordinary fish, and the rest take what comes. */
export interface TierRow extends Record<WeakKind, WeakResult> {
  tier: number;
  reader: number;
  angler: number;
  newcomer: number;
  assist: number;
  /** Fish landed in a minute of fighting by the reader, holding the better direction throughout, as a share of those with none. */
  leaning: number;
  prize: { reader: number; angler: number };
  /** Medians, over ordinary fish that were landed. */
  seconds: { reader: number; angler: number };
}

/** The reader's medians. `run` is the most that one run takes the giant farther from the skiff, in level metres. */
export interface SizeRow {
  minnowSeconds: number;
  giantSeconds: number;
  run: number;
}

const median = (values: number[]): number => quantile(values, 0.5);

function measureWeak(kind: WeakKind, tier: number): WeakResult {
  const best = bestOf(kind, tier, FIGHTS.search);
  return {
    rate: trial({ tier, ...best }, FIGHTS.weak).rate,
    setting: `${best.name}, ${best.rod.id}${best.anchor ? ', anchored' : ''}`,
  };
}

function measureSkill(tier: number): Omit<TierRow, WeakKind> {
  const [plain, skilled, plainPrize, skilledPrize] = [isOrdinary, isChoice].flatMap((fits) =>
    [reader(), angler()].map((bot) => trial({ tier, fits, ...bot }, FIGHTS.table)),
  );
  function paceWith(side: number): number {
    const { rate, fights } = trial({ tier, fits: isOrdinary, ...reader({ side }) }, FIGHTS.few);
    return rate / sumOf(fights.map(({ seconds }) => seconds));
  }
  return {
    tier,
    reader: plain.rate,
    angler: skilled.rate,
    newcomer: trial({ tier, ...NEWCOMER }, FIGHTS.table).rate,
    assist: trial({ tier, assist: true, ...reader() }, FIGHTS.few).rate,
    leaning: Math.max(paceWith(-1), paceWith(1)) / paceWith(0),
    prize: { reader: plainPrize.rate, angler: skilledPrize.rate },
    seconds: { reader: median(plain.seconds), angler: median(skilled.seconds) },
  };
}

export const measureTiers = (): TierRow[] =>
  TIERS.map(({ number: tier }) => ({
    ...measureSkill(tier),
    threshold: measureWeak('threshold', tier),
    blind: measureWeak('blind', tier),
  }));

export function measureSizes(count = FIGHTS.size): SizeRow {
  const minnows = trial(
    { tier: MINNOW.tier, fits: ({ weightKg }) => weightKg < MINNOW.kg, ...reader() },
    count,
  );
  const giants = trial({ tier: GIANT.tier, fits: ({ weightKg }) => weightKg > GIANT.kg, ...reader() }, count);
  return {
    minnowSeconds: median(minnows.seconds),
    giantSeconds: median(giants.seconds),
    run: median(giants.fights.map(({ longestRun }) => longestRun)),
  };
}
