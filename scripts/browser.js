// Makes sure that there is a Chromium for the browser tests and the screenshots.
import { spawnSync } from 'node:child_process';
import { findChromium } from './chromium.js';

const sudo = process.getuid?.() === 0 ? '' : 'sudo -n ';
const INSTALLERS = [
  `${sudo}apt-get update -qq && ${sudo}env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium`,
  'npx playwright install chromium',
];

const { CHROMIUM_PATH } = process.env;
for (const command of CHROMIUM_PATH ? [] : INSTALLERS) {
  if (findChromium()) break;
  console.log(`No Chromium was found. Trying: ${command}`);
  spawnSync(command, { shell: true, stdio: 'inherit' });
}

if (!findChromium()) {
  console.error(
    CHROMIUM_PATH
      ? `CHROMIUM_PATH is ${CHROMIUM_PATH}, and there is no such file. Correct it or unset it.`
      : 'Chromium could not be installed. Install Chromium or Chrome, set CHROMIUM_PATH to its executable, and run this again.',
  );
  process.exitCode = 1;
}
