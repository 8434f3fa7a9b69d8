// The orders in which a campaign buys its rods.
import type { Rod, RodId } from '@/catalogue/rods';
import { TIERS, type WaterId, waterIdOf } from '@/catalogue/tiers';
import { deepestOpenTier, levelOf } from '@/game/rods/tackle';
import type { Random } from '@/maths/random';
import type { Progress } from '@/save/schema';

export type Shopper = (progress: Progress, forSale: Rod[], random: Random) => Rod | undefined;

const costOf = ({ rods }: Progress, { id, levels }: Rod): number => levels[levelOf(rods, id)].cost;
const cheapest = (progress: Progress, forSale: Rod[]): Rod | undefined =>
  forSale.toSorted((one, other) => costOf(progress, one) - costOf(progress, other))[0];

/** By the deepest water that is open: the rod that opens the next, until the late rods are sold. */
const EARLY_RODS: Partial<Record<WaterId, RodId>> = {
  reedShallows: 'reedcutter',
  riverMouth: 'rivermark',
  drownedForest: 'rivermark',
};

/** Buys only what leads on to the Abyss with one late rod. */
const straightTo =
  (lateRod: RodId): Shopper =>
  (progress, forSale) => {
    const tier = deepestOpenTier(progress.rods);
    const wanted = EARLY_RODS[waterIdOf(tier)] ?? lateRod;
    return tier < TIERS.length ? forSale.find(({ id }) => id === wanted) : undefined;
  };

function opensWater({ rods }: Progress, { id }: Rod): boolean {
  return deepestOpenTier({ ...rods, [id]: levelOf(rods, id) + 1 }) > deepestOpenTier(rods);
}

/** Each picks the rod to save for next. The last is the worst there is: it opens a water only when nothing else is left to buy. */
export const SHOPPERS = {
  ironwake: straightTo('ironwake'),
  stillwater: straightTo('stillwater'),
  moonthread: straightTo('moonthread'),
  random: (_, forSale, random) => random.pick(forSale),
  wasteful: (progress, forSale) =>
    cheapest(
      progress,
      forSale.filter((rod) => !opensWater(progress, rod)),
    ) ?? cheapest(progress, forSale),
} satisfies Record<string, Shopper>;
