// Bots play the real rules. Prints win rates and pacing, and fails if a bound is broken. docs/balance.md gives the method.
import { parseArgs } from 'node:util';
import { importBundled } from './balance/bundle.js';

const { values } = parseArgs({ options: { json: { type: 'boolean' }, all: { type: 'boolean' } } });
const { reportInTwoThreads } = await importBundled(new URL('balance/threads.js', import.meta.url));
const faults = await reportInTwoThreads(values);
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
