// Each measurement of the report. They return figures, and print nothing.
import { TIERS } from '@/catalogue/tiers';
import { rollSpecimen } from '@/game/specimen';
import { speciesOf } from '@/catalogue/species';
import { blind, PEOPLE, reader } from './bots.js';
import { playCampaign } from './campaign.js';
import { battleOnce, WAYS } from './midnight.js';
import { bestOf } from './search.js';
import { SHOPPERS } from './shoppers.js';
import { quantile, rodsFor, sumOf, trial } from './trial.js';

const FIGHTS = { table: 120, search: 10, person: 45, comparison: 90, battle: 8 };
/** The rhythms that do best in the deepest waters. */
const RHYTHMS = [
  { period: 4, duty: 0.69 },
  { period: 0.25, duty: 0.62 },
];
/** From a landing to the next bite, as the campaign finds it. */
const SECONDS_BETWEEN_FIGHTS = 6;
const OUTINGS = {
  fresh: {},
  'late, sane': { score: 10_000 },
  'late, in dread': { score: 10_000, sanity: 0 },
};

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));

function measureWeak(kind, tier) {
  const best = bestOf(kind, tier, FIGHTS.search);
  return {
    rate: trial({ tier, ...best }, FIGHTS.table).rate,
    setting: `${best.name}, ${best.rod.id}${best.anchor ? ', anchored' : ''}`,
  };
}

export const measureTiers = () =>
  TIERS.map(({ number: tier }) => ({
    tier,
    reader: trial({ tier, ...reader() }, FIGHTS.table),
    threshold: measureWeak('threshold', tier),
    blind: measureWeak('blind', tier),
  }));

export const measurePeople = () =>
  TIERS.map(({ number: tier }) => ({
    tier,
    ...mapValues(PEOPLE, (person) => trial({ tier, ...person }, FIGHTS.person).rate),
  }));

/** The three late rods in the Abyss, each at the level that opens it. */
export function measureRods() {
  const count = FIGHTS.comparison;
  const tier = TIERS.length;
  return rodsFor(tier).map((rod) => ({
    rod: rod.id,
    seconds: quantile(trial({ tier, rod, ...reader() }, count / 3).seconds, 0.5),
    erring: trial({ tier, rod, ...PEOPLE.erring }, 2 * count).rate,
    slow: trial({ tier, rod, ...PEOPLE.slow }, count).rate,
  }));
}

/** What staying out pays and costs someone who makes mistakes. The time spent on lost fish counts. */
export function measureNight() {
  const [tier, count] = [4, FIGHTS.comparison];
  return Object.entries(OUTINGS).map(([name, outing]) => {
    const [able, erring] = [reader(), PEOPLE.erring].map((bot) => trial({ tier, outing, ...bot }, count));
    const pay = ({ points, fights }) =>
      (60 * points) / sumOf(fights.map(({ seconds }) => seconds + SECONDS_BETWEEN_FIGHTS));
    return {
      outing: name,
      readerPay: pay(able),
      reader: able.rate,
      erringPay: pay(erring),
      erring: erring.rate,
    };
  });
}

/** A bluefin tuna, with the skiff free and with the anchor down. */
export function measureAnchor() {
  const count = FIGHTS.comparison;
  const specimen = (random) => rollSpecimen(speciesOf('atlantic-bluefin-tuna'), false, random);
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
export const measureLeviathan = () =>
  rodsFor(TIERS.length).flatMap((rod) =>
    WAYS.map((way) => {
      const winsOf = (player) =>
        Array.from({ length: FIGHTS.battle }, (_, seed) => {
          const tier = (seed % TIERS.length) + 1;
          return { tier, ...battleOnce({ tier, rod, way, ...player }, seed) };
        }).filter(({ won }) => won);
      const rateOf = (player) => winsOf(player).length / FIGHTS.battle;
      const wins = winsOf(reader());
      return {
        rod: rod.id,
        way,
        reader: wins.length / FIGHTS.battle,
        seconds: wins.map(({ seconds }) => seconds),
        waters: new Set(wins.map(({ tier }) => tier)).size,
        blind: Math.max(...RHYTHMS.map((rhythm) => rateOf(blind(rhythm)))),
      };
    }),
  );

export const measureCampaigns = () =>
  Object.entries(SHOPPERS).map(([order, shopper], seed) => ({ order, ...playCampaign(shopper, seed) }));
