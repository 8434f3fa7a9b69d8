import { fileURLToPath } from 'node:url';
import { runnerImport } from 'vite';

const SOURCE = fileURLToPath(new URL('../src', import.meta.url));

/** Loads a TypeScript module of the game into a script, as in `importSource('catalogue/rods.ts')`. */
export async function importSource(path) {
  const { module } = await runnerImport(`${SOURCE}/${path}`, { resolve: { alias: { '@': SOURCE } } });
  return module;
}
