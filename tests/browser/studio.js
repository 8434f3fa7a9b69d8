import { fileURLToPath } from 'node:url';
import { build } from 'vite';

const pathOf = (file) => fileURLToPath(new URL(file, import.meta.url));

/** A blank page on which `window.studio` is this module, bundled with the game's code that it imports. */
export async function openStudio(browser, file) {
  const [{ output }] = await build({
    // The site's settings split the code into files, and the studio must be one script.
    configFile: false,
    logLevel: 'error',
    resolve: { alias: { '@': pathOf('../../src') } },
    build: { write: false, lib: { entry: pathOf(file), name: 'studio', formats: ['iife'] } },
  });
  const page = await browser.newPage();
  await page.addScriptTag({ content: output[0].code });
  return page;
}
