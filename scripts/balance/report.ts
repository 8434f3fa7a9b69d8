import { campaignFaults, leviathanFaults, tierFaults } from './bounds';
import {
  measureAnchor,
  measureCampaigns,
  measureLeviathan,
  measureNight,
  measurePeople,
  measureRods,
  type Measures,
  measureTiers,
} from './measures';
import { printTables } from './tables';
import { quantile } from './trial';

/** The campaign's figures are the worst of any buying order. */
function printJson({ tiers, campaigns, leviathan }: Measures): void {
  const summary = {
    tiers: tiers.map(({ tier, blind, threshold, reader }) => ({
      tier,
      blind: blind.rate,
      threshold: threshold.rate,
      reader: reader.rate,
    })),
    campaign: {
      catches: Math.max(...campaigns.map(({ catches }) => catches.length)),
      hours: Math.max(...campaigns.map(({ hours }) => hours)),
    },
    leviathan: leviathan.map(({ rod, way, reader, seconds }) => ({
      rod,
      way,
      wins: reader,
      seconds: quantile(seconds, 0.5),
    })),
  };
  console.log(JSON.stringify(summary, null, 2));
}

type Fights = Pick<Measures, 'tiers' | 'extras'>;

export function measureFights(all?: boolean): Fights {
  const extras = all
    ? { people: measurePeople(), rods: measureRods(), night: measureNight(), anchor: measureAnchor() }
    : undefined;
  return { tiers: measureTiers(), extras };
}

/** Prints the report, and returns the promises that it found broken. `fights` are being measured meanwhile. */
export async function report(json: boolean | undefined, fights: Promise<Fights>): Promise<string[]> {
  const campaigns = measureCampaigns();
  const leviathan = measureLeviathan();
  const { tiers, extras } = await fights;
  (json ? printJson : printTables)({ tiers, campaigns, leviathan, extras });
  return [
    ...tiers.flatMap(tierFaults),
    ...campaigns.flatMap(campaignFaults),
    ...leviathan.flatMap(leviathanFaults),
  ];
}
