// Has the campaign bot play from an empty save to 128/128, and writes what it ends with to docs/finished-save.json.
import { writeFile } from 'node:fs/promises';
import { importBundled } from './balance/bundle.js';

const { finishedSave } = await importBundled(new URL('balance/finishedSave.ts', import.meta.url));
await writeFile(new URL('../docs/finished-save.json', import.meta.url), `${finishedSave()}\n`);
