// Each measurement of the report. They return figures, and print nothing.
import type { RodId } from '@/catalogue/rods';
import { TIERS } from '@/catalogue/tiers';
import { speciesOf } from '@/catalogue/species';
import { rollSpecimen } from '@/game/fish/specimen';
import type { Specimen } from '@/game/fish/types';
import type { Random } from '@/maths/random';
import { angler, blind, type Bot, PEOPLE, reader } from './bots';
import { type Campaign, playCampaign } from './campaign';
import type { DescentRow } from './descents';
import type { SizeRow, TierRow } from './fights';
import { type LongGame, playLongGame } from './longGame';
import { battleOnce, WAYS } from './midnight';
import type { NightRow } from './night';
import { SHOPPERS } from './shoppers';
import { quantile, rodsFor, trial, type Way } from './trial';

const FIGHTS = { person: 45, comparison: 90, battle: 16, rhythm: 8 };
/** The rhythms that do best in the deepest waters. */
const RHYTHMS = [
  { period: 4, duty: 0.69 },
  { period: 0.25, duty: 0.62 },
];

export interface PeopleRow extends Record<keyof typeof PEOPLE, number> {
  tier: number;
}

export interface RodRow {
  rod: RodId;
  seconds: number;
  erring: number;
  slow: number;
}

export interface AnchorRow {
  anchor: boolean;
  seconds: number;
  towed: number;
  erring: number;
}

export interface LeviathanRow {
  rod: RodId;
  way: Way;
  angler: number;
  /** These three are of the angler's wins. `deepestM` is the least that any of them reached. */
  seconds: number[];
  waters: number;
  deepestM: number;
  /** It obeys the cue and never leans. */
  reader: number;
  blind: number;
}

export interface CampaignRow extends Campaign {
  order: string;
}

export interface LongGameRow extends LongGame {
  order: string;
  keepsSane: boolean;
}

export interface Measures {
  tiers: TierRow[];
  sizes: SizeRow;
  descents: DescentRow[];
  night: NightRow[];
  campaigns: CampaignRow[];
  longGames: LongGameRow[];
  leviathan: LeviathanRow[];
  /** Measured only for `--all`. */
  extras?: { people: PeopleRow[]; rods: RodRow[]; anchor: AnchorRow[] };
}

const mapValues = <Key extends string, From, To>(
  object: Record<Key, From>,
  change: (value: From) => To,
): Record<Key, To> =>
  Object.fromEntries(Object.entries<From>(object).map(([key, value]) => [key, change(value)])) as Record<
    Key,
    To
  >;

export const measurePeople = (): PeopleRow[] =>
  TIERS.map(({ number: tier }) => ({
    tier,
    ...mapValues(PEOPLE, (person) => trial({ tier, ...person }, FIGHTS.person).rate),
  }));

/** The three late rods in the Abyss, each at the level that opens it. */
export function measureRods(): RodRow[] {
  const count = FIGHTS.comparison;
  const tier = TIERS.length;
  return rodsFor(tier).map((rod) => ({
    rod: rod.id,
    seconds: quantile(trial({ tier, rod, ...reader() }, count / 3).seconds, 0.5),
    erring: trial({ tier, rod, ...PEOPLE.erring }, 2 * count).rate,
    slow: trial({ tier, rod, ...PEOPLE.slow }, count).rate,
  }));
}

/** A bluefin tuna, with the skiff free and with the anchor down. */
export function measureAnchor(): AnchorRow[] {
  const count = FIGHTS.comparison;
  const specimen = (random: Random): Specimen =>
    rollSpecimen(speciesOf('atlantic-bluefin-tuna'), false, random);
  return [false, true].map((anchor) => {
    const { seconds, fights } = trial({ tier: 6, specimen, anchor, ...reader() }, count / 3);
    const towed = quantile(
      fights.map((fight) => fight.towed),
      0.5,
    );
    return {
      anchor,
      seconds: quantile(seconds, 0.5),
      towed,
      erring: trial({ tier: 6, specimen, anchor, ...PEOPLE.erring }, count).rate,
    };
  });
}

/** Each late rod, at the level that reaches the Abyss, by each way, taking the eight waters in turn. */
export const measureLeviathan = (): LeviathanRow[] =>
  rodsFor(TIERS.length).flatMap((rod) =>
    WAYS.map((way) => {
      const winsOf = (player: Bot, count: number): { tier: number; seconds: number; deepestM: number }[] =>
        Array.from({ length: count }, (_, seed) => {
          const tier = (seed % TIERS.length) + 1;
          return { tier, ...battleOnce({ tier, rod, way, ...player }, seed) };
        }).filter(({ won }) => won);
      const rateOf = (player: Bot, count: number): number => winsOf(player, count).length / count;
      const wins = winsOf(angler(), FIGHTS.battle);
      return {
        rod: rod.id,
        way,
        angler: wins.length / FIGHTS.battle,
        seconds: wins.map(({ seconds }) => seconds),
        waters: new Set(wins.map(({ tier }) => tier)).size,
        deepestM: Math.min(...wins.map(({ deepestM }) => deepestM)),
        reader: rateOf(reader(), FIGHTS.battle),
        blind: Math.max(...RHYTHMS.map((rhythm) => rateOf(blind(rhythm), FIGHTS.rhythm))),
      };
    }),
  );

export const measureCampaigns = (): CampaignRow[] =>
  Object.entries(SHOPPERS).map(([order, shopper], seed) => ({ order, ...playCampaign(shopper, seed) }));

/** The two shortest campaigns end with the fewest marks. One plays on through dread, and the other keeps out of it. */
export const measureLongGames = (campaigns: CampaignRow[]): LongGameRow[] =>
  campaigns
    .toSorted((one, other) => one.catches.length - other.catches.length)
    .slice(0, 2)
    .map(({ order, progress }, seed) => {
      const keepsSane = seed === 1;
      return { order, keepsSane, ...playLongGame(progress, { seed, keepsSane }) };
    });
