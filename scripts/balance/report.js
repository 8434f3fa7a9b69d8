import { once } from 'node:events';
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';
import { campaignFaults, leviathanFaults, tierFaults } from './bounds.js';
import {
  measureAnchor,
  measureCampaigns,
  measureLeviathan,
  measureNight,
  measurePeople,
  measureRods,
  measureTiers,
} from './measures.js';
import { printTables } from './tables.js';
import { quantile } from './trial.js';

/** The campaign's figures are the worst of any buying order. */
function printJson({ tiers, campaigns, leviathan }) {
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

/** Prints the report, and returns the promises that it found broken. */
export async function report({ json, all }) {
  const searching = once(new Worker(new URL(import.meta.url), { workerData: { all } }), 'message');
  const campaigns = measureCampaigns();
  const leviathan = measureLeviathan();
  const [{ tiers, ...rest }] = await searching;
  (json ? printJson : printTables)({ tiers, campaigns, leviathan, ...rest });
  return [
    ...tiers.flatMap(tierFaults),
    ...campaigns.flatMap(campaignFaults),
    ...leviathan.flatMap(leviathanFaults),
  ];
}

// The single fights are half of the work, so they have a thread of their own.
if (!isMainThread) {
  const rest = !workerData.all
    ? {}
    : { people: measurePeople(), rods: measureRods(), night: measureNight(), anchor: measureAnchor() };
  parentPort.postMessage({ tiers: measureTiers(), ...rest });
}
