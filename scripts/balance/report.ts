import {
  campaignFaults,
  descentFaults,
  leviathanFaults,
  longGameFaults,
  nightFaults,
  sizeFaults,
  tierFaults,
} from './bounds';
import { measureDescents } from './descents';
import { measureSizes, measureTiers } from './fights';
import {
  measureAnchor,
  measureCampaigns,
  measureLeviathan,
  measureLongGames,
  measurePeople,
  measureRods,
  type Measures,
} from './measures';
import { measureNight } from './night';
import { printTables } from './tables';
import { quantile } from './trial';

/** The campaign's figures are the worst of any buying order. */
function printJson({ tiers, descents, night, campaigns, longGames, leviathan }: Measures): void {
  const summary = {
    tiers: tiers.map(({ tier, blind, threshold, reader, newcomer, angler, prize }) => ({
      tier,
      blind: blind.rate,
      threshold: threshold.rate,
      reader,
      newcomer,
      angler,
      prize,
    })),
    descents,
    night,
    campaign: {
      catches: Math.max(...campaigns.map(({ catches }) => catches.length)),
      hours: Math.max(...campaigns.map(({ hours }) => hours)),
    },
    marks: {
      left: Math.max(...longGames.map(({ left }) => left)),
      hours: Math.max(...longGames.map(({ hours }) => hours)),
      longestDrought: Math.max(...longGames.map(({ longestDrought }) => longestDrought)),
    },
    leviathan: leviathan.map(({ rod, way, angler, seconds, deepestM }) => ({
      rod,
      way,
      wins: angler,
      seconds: quantile(seconds, 0.5),
      deepestM,
    })),
  };
  console.log(JSON.stringify(summary, null, 2));
}

type Fights = Pick<Measures, 'tiers' | 'sizes' | 'descents' | 'night' | 'extras'>;

export function measureFights(all?: boolean): Fights {
  const extras = all ? { people: measurePeople(), rods: measureRods(), anchor: measureAnchor() } : undefined;
  return {
    tiers: measureTiers(),
    sizes: measureSizes(),
    descents: measureDescents(),
    night: measureNight(),
    extras,
  };
}

/** Prints the report, and returns the promises that it found broken. `fights` are being measured meanwhile. */
export async function report(json: boolean | undefined, fights: Promise<Fights>): Promise<string[]> {
  const campaigns = measureCampaigns();
  const longGames = measureLongGames(campaigns);
  const leviathan = measureLeviathan();
  const measures = { ...(await fights), campaigns, longGames, leviathan };
  (json ? printJson : printTables)(measures);
  const { tiers, sizes, descents, night } = measures;
  return [
    ...tiers.flatMap(tierFaults),
    ...sizeFaults(sizes),
    ...descents.flatMap(descentFaults),
    ...night.flatMap(nightFaults),
    ...campaigns.flatMap(campaignFaults),
    ...longGames.flatMap(longGameFaults),
    ...leviathan.flatMap(leviathanFaults),
  ];
}
