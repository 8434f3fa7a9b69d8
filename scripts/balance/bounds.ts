// What the game promises. Each function names the promises that a measurement breaks.
import { SPECIES_TOTAL, TIERS } from '@/catalogue/tiers';
import type { DescentRow } from './descents';
import type { SizeRow, TierRow } from './fights';
import type { LongGame } from './longGame';
import type { CampaignRow, LeviathanRow } from './measures';
import type { NightRow } from './night';
import { quantile } from './trial';

const RATES = { reader: 0.85, newcomer: [0.85, 0.85, 0.6, 0.45], anglerPrize: 0.9, anglerSeconds: 0.75 };
/** From this water, the word alone is not enough for a prize, nor the meter or a rhythm for anything. */
const HARD = { fromTier: 4, readerPrize: 0.5, threshold: 0.5, blind: 0.3 };
const SIZES = { minnowSeconds: 9, times: 6, giantSeconds: 120, run: 15 };
const LEVIATHAN = {
  angler: 0.6,
  reader: 0.35,
  blind: 0.07,
  leastSeconds: 120,
  mostSeconds: 420,
  deepestM: 1000,
};
const DESCENT = { newcomer: 0.95, biteSeconds: 12, angler: 0.8, idleRare: 0.25 };
const NIGHT = { pay: 1.2, angler: 0.8, reader: 0.5 };
const CAMPAIGN = { hours: 6, catches: 400, firstUpgrade: 3, secondWaterSeconds: 600, longWaitSeconds: 20 };
const LONG_GAME = { hours: 20, drought: 30 };

const broken = (subject: string, promises: Record<string, boolean>): string[] =>
  Object.keys(promises).flatMap((promise) => (promises[promise] ? [] : `${subject}: ${promise}`));

export function tierFaults(row: TierRow): string[] {
  const { tier, reader, newcomer, assist, leaning, prize, seconds, threshold, blind } = row;
  const isEasy = tier < HARD.fromTier;
  return broken(`Tier ${tier}`, {
    'the reader lands too few ordinary fish': reader >= RATES.reader,
    'the reader lands too many prizes': isEasy || prize.reader <= HARD.readerPrize,
    'the angler lands too few prizes': prize.angler >= RATES.anglerPrize,
    'the angler is not quick enough': seconds.angler <= RATES.anglerSeconds * seconds.reader,
    'a newcomer lands too few': newcomer >= (RATES.newcomer[tier - 1] ?? 0),
    'the assist loses a fish': assist === 1,
    'holding one direction is no worse than holding none': leaning < 1,
    'tension alone lands too many': isEasy || threshold.rate <= HARD.threshold,
    'a blind rhythm lands too many': isEasy || blind.rate <= HARD.blind,
  });
}

export const sizeFaults = ({ minnowSeconds, giantSeconds, run }: SizeRow): string[] =>
  broken('Size', {
    'a minnow takes too long': minnowSeconds <= SIZES.minnowSeconds,
    'a giant is over too soon': giantSeconds >= SIZES.times * minnowSeconds,
    'a giant takes too long': giantSeconds < SIZES.giantSeconds,
    'a giant does not run far enough': run >= SIZES.run,
  });

export const descentFaults = ({ tier, newcomer, biteSeconds, angler, idleRare }: DescentRow): string[] =>
  broken(`Descent in tier ${tier}`, {
    'a newcomer hooks too few': tier > 1 || newcomer >= DESCENT.newcomer,
    'a bite is too long in coming': biteSeconds < DESCENT.biteSeconds,
    'the angler hooks the fish that she wants too seldom': angler >= DESCENT.angler,
    'tapping and waiting hooks too many rare fish': idleRare <= DESCENT.idleRare,
  });

export const leviathanFaults = ({
  rod,
  way,
  angler,
  reader,
  blind,
  seconds,
  waters,
  deepestM,
}: LeviathanRow): string[] =>
  broken(`Leviathan (${rod}, ${way})`, {
    'the angler wins too seldom': angler >= LEVIATHAN.angler,
    'the line does not go deep enough': deepestM > LEVIATHAN.deepestM,
    'the reader wins too seldom': reader >= LEVIATHAN.reader,
    'a blind rhythm wins too often': blind <= LEVIATHAN.blind,
    'a win is too quick': Math.min(...seconds) >= LEVIATHAN.leastSeconds,
    'a win is too slow': Math.max(...seconds) <= LEVIATHAN.mostSeconds,
    'there is a water where it was never won': waters === TIERS.length,
  });

export const nightFaults = ({ tier, pay, beats }: NightRow): string[] =>
  broken(`The night in tier ${tier}`, {
    'staying out pays too little': pay.dread >= NIGHT.pay * pay.fresh,
    'the angler beats the shadow too seldom': beats.angler >= NIGHT.angler,
    'the reader beats the shadow too often': beats.reader <= NIGHT.reader,
  });

const waitAt = (catches: CampaignRow['catches'], share: number): number =>
  quantile(
    catches.flatMap(({ waited }) => waited ?? []),
    share,
  );

export const campaignFaults = ({
  order,
  species,
  hours,
  catches,
  firstUpgrade,
  opened,
}: CampaignRow): string[] =>
  broken(`Campaign (${order})`, {
    'not every species was caught': species === SPECIES_TOTAL,
    'too many hours': hours <= CAMPAIGN.hours,
    'too many catches': catches.length <= CAMPAIGN.catches,
    'the first upgrade is late': firstUpgrade !== undefined && firstUpgrade <= CAMPAIGN.firstUpgrade,
    'tier 2 opens late': opened[2] <= CAMPAIGN.secondWaterSeconds,
    'the usual wait for a fish that she already has is long': waitAt(catches, 0.5) < DESCENT.biteSeconds,
    'too many such waits are very long': waitAt(catches, 0.95) < CAMPAIGN.longWaitSeconds,
  });

export const longGameFaults = ({ left, hours, longestDrought }: LongGame): string[] =>
  broken('The long game', {
    'not every mark was earned': left === 0,
    'too many hours': hours <= LONG_GAME.hours,
    'too many catches running earned no mark': longestDrought < LONG_GAME.drought,
  });
