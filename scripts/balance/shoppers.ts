// The orders in which a campaign buys its rods.
import { type Rod, type RodId, RODS } from '@/catalogue/rods';
import { TIERS } from '@/catalogue/tiers';
import { deepestOpenTier, levelOf } from '@/game/tackle';
import type { Random } from '@/maths/random';
import type { Progress } from '@/save/schema';

export type Shopper = (progress: Progress, forSale: Rod[], random: Random) => Rod | undefined;

const costOf = ({ rods }: Progress, { id, levels }: Rod): number => levels[levelOf(rods, id)].cost;
const cheapest = (progress: Progress, forSale: Rod[]): Rod | undefined =>
  forSale.toSorted((one, other) => costOf(progress, one) - costOf(progress, other))[0];

/** Buys only what leads on to the Abyss with one late rod. */
const straightTo =
  (lateRod: RodId): Shopper =>
  (progress, forSale) => {
    const tier = deepestOpenTier(progress.rods);
    const wanted = [RODS[0].id, RODS[1].id, RODS[1].id][tier - 1] ?? lateRod;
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
