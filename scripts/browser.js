// Makes sure that there is a browser to test in: Chromium, or Firefox with `node scripts/browser.js firefox`.
import { spawnSync } from 'node:child_process';
import { findChromium } from './chromium.js';
import { findFirefox } from './firefox.js';
import { installersFor } from './installers.js';

const BROWSERS = {
  chromium: { name: 'Chromium', variable: 'CHROMIUM_PATH', find: findChromium },
  firefox: { name: 'Firefox', variable: 'FIREFOX_PATH', find: findFirefox },
};

const browser = process.argv[2] ?? 'chromium';
const { name, variable, find } = BROWSERS[browser];
const chosen = process.env[variable];
for (const command of chosen ? [] : installersFor(browser)) {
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
