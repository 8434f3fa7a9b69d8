// The single fights are half of the work, so they have a thread of their own.
// This file is JavaScript so that Node's globals stay out of the game's types.
import { once } from 'node:events';
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';
import { measureFights, report } from './report';

export function reportInTwoThreads({ json, all }) {
  const worker = new Worker(new URL(import.meta.url), { workerData: { all } });
  return report(
    json,
    once(worker, 'message').then(([fights]) => fights),
  );
}

if (!isMainThread) parentPort.postMessage(measureFights(workerData.all));
