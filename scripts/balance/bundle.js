import { fileURLToPath } from 'node:url';
import { build } from 'vite';

const SOURCE = fileURLToPath(new URL('../../src', import.meta.url));

/** Loads a script and the game's rules as one module. Vite's module runner would make each step several times slower. */
export async function importBundled(entry) {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    resolve: { alias: { '@': SOURCE } },
    build: {
      write: false,
      minify: false,
      rolldownOptions: { external: /^node:/ },
      lib: { entry: fileURLToPath(entry), formats: ['es'] },
    },
  });
  return import(`data:text/javascript,${encodeURIComponent(output[0].code)}`);
}
