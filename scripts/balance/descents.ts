// The descent's figures, for each water.
import { TIERS } from '@/catalogue/tiers';
import { isRare } from '@/game/fish/specimen';
import { casts, type CastResult } from './casts';
import { stalker, waiter } from './tempters';
import { quantile } from './trial';

const CASTS = 120;
const NEWCOMER_DELAY = 0.6;
/** Seconds from the tap. */
const WITHIN = { newcomer: 15, angler: 25, anyBite: 40 };

export interface DescentRow {
  tier: number;
  /** The share of opening casts on which a slow player who only taps, waits and strikes hooks a fish. */
  newcomer: number;
  /** The median, from a tap at a lie. */
  biteSeconds: number;
  /** The share of casts that hook the one fish that was wanted: any fish, a picky one, and a rare one by waiting alone. */
  angler: number;
  anglerPicky: number;
  idleRare: number;
}

const shareOf = (results: CastResult[], passes: (result: CastResult) => boolean): number =>
  results.filter(passes).length / results.length;

const gotIt = ({ hooked, wanted }: CastResult): boolean => hooked === wanted;

function measureDescent(tier: number, count = CASTS): DescentRow {
  const seconds = WITHIN.angler;
  const opening = casts(
    { tier, tempter: waiter(NEWCOMER_DELAY), opening: true, seconds: WITHIN.newcomer },
    count,
  );
  const waits = casts({ tier, tempter: waiter(), seconds: WITHIN.anyBite }, count).map(({ bite }) => bite);
  return {
    tier,
    newcomer: shareOf(opening, ({ hooked }) => hooked !== null),
    biteSeconds: quantile(waits, 0.5),
    angler: shareOf(casts({ tier, tempter: stalker, wants: () => true, seconds }, count), gotIt),
    anglerPicky: shareOf(
      casts({ tier, tempter: stalker, wants: ({ picky }) => picky, seconds }, count),
      gotIt,
    ),
    idleRare: shareOf(
      casts({ tier, tempter: waiter(), wants: ({ species }) => isRare(species), seconds }, count),
      gotIt,
    ),
  };
}

export const measureDescents = (): DescentRow[] => TIERS.map(({ number }) => measureDescent(number));
