// Makes sure that there is a browser to test in: Chromium, or Firefox with `node scripts/browser.js firefox`.
import { spawnSync } from 'node:child_process';
import { findChromium } from './chromium.js';
import { findFirefox } from './firefox.js';

const sudo = process.getuid?.() === 0 ? '' : 'sudo -n ';
const fromApt = (packages) =>
  `${sudo}apt-get update -qq && ${sudo}env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq ${packages}`;

const BROWSERS = {
  chromium: {
    name: 'Chromium',
    variable: 'CHROMIUM_PATH',
    find: findChromium,
    installers: [fromApt('chromium'), 'npx playwright install chromium'],
  },
  firefox: {
    name: 'Firefox',
    variable: 'FIREFOX_PATH',
    find: findFirefox,
    installers: [fromApt('firefox-esr')],
  },
};

const { name, variable, find, installers } = BROWSERS[process.argv[2] ?? 'chromium'];
const chosen = process.env[variable];
for (const command of chosen ? [] : installers) {
  if (find()) break;
  console.log(`No ${name} was found. Trying: ${command}`);
  spawnSync(command, { shell: true, stdio: 'inherit' });
}

if (!find()) {
  console.error(
    chosen
      ? `${variable} is ${chosen}, and there is no such file. Correct it or unset it.`
      : `${name} could not be installed. Install it, set ${variable} to its executable, and run this again.`,
  );
  process.exitCode = 1;
}
