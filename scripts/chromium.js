import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'microsoft-edge',
  'microsoft-edge-stable',
];

/** Software WebGL, so that every machine draws alike, and none of the browser's own traffic. */
export const CHROMIUM_FLAGS = [
  '--use-angle=swiftshader',
  '--enable-unsafe-swiftshader',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-quic',
];

/** Where Linux keeps its libraries. */
export const LIBRARY_FOLDERS = [
  '/usr/lib/x86_64-linux-gnu',
  '/usr/lib/aarch64-linux-gnu',
  '/usr/lib64',
  '/usr/lib',
];

/** Each of these files in each of these folders, less the folders that this machine does not name. */
export const inFolders = (folders, files) =>
  files.flatMap((file) => folders.filter(Boolean).map((folder) => join(folder, file)));

/** Every place where a program with one of these names could be. */
export const onPath = (names, env = process.env) => inFolders((env.PATH ?? '').split(delimiter), names);

/** Where each system's installers put the browsers that are not on the PATH. */
function installedPlaces(platform, env) {
  if (platform === 'darwin')
    return inFolders(
      ['/Applications', env.HOME && join(env.HOME, 'Applications')],
      ['Google Chrome', 'Chromium', 'Microsoft Edge'].map((name) => `${name}.app/Contents/MacOS/${name}`),
    );
  if (platform === 'win32')
    return inFolders(
      [env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA],
      ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe'],
    );
  return ['/opt/google/chrome/chrome', '/opt/microsoft/msedge/msedge'];
}

/** CHROMIUM_PATH if it is set, then Chromium, Chrome or Edge on the PATH or where it installs, then Playwright's own. */
export function findChromium({ platform, env } = process) {
  const places = env.CHROMIUM_PATH
    ? [env.CHROMIUM_PATH]
    : [...onPath(NAMES, env), ...installedPlaces(platform, env), chromium.executablePath()];
  return places.find(existsSync);
}

export const launchChromium = () => chromium.launch({ executablePath: findChromium(), args: CHROMIUM_FLAGS });
