import { existsSync } from 'node:fs';
import { onPath } from './chromium.js';

/** FIREFOX_PATH if it is set, then a Firefox on the PATH, then the usual place on a Mac. */
export function findFirefox() {
  const { FIREFOX_PATH } = process.env;
  const places = [...onPath(['firefox-esr', 'firefox']), '/Applications/Firefox.app/Contents/MacOS/firefox'];
  return (FIREFOX_PATH ? [FIREFOX_PATH] : places).find(existsSync);
}
