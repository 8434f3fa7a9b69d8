import { existsSync } from 'node:fs';
import { inFolders, onPath } from './chromium.js';

/** FIREFOX_PATH if it is set, then a Firefox on the PATH, then the usual places on a Mac and on Windows. */
export function findFirefox() {
  const { FIREFOX_PATH } = process.env;
  const places = [
    ...onPath(['firefox-esr', 'firefox']),
    '/Applications/Firefox.app/Contents/MacOS/firefox',
    ...inFolders([process.env.PROGRAMFILES], ['Mozilla Firefox/firefox.exe']),
  ];
  return (FIREFOX_PATH ? [FIREFOX_PATH] : places).find(existsSync);
}
