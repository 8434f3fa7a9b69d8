// Makes sure that there are browsers to test in: Chromium, or those named, as in `node scripts/browser.js firefox webkit mesa`.
import { spawnSync } from 'node:child_process';
import { findChromium } from './chromium.js';
import { findFirefox } from './firefox.js';
import { DEBIAN_PACKAGES, installersFor } from './installers.js';
import { findMesa } from './mesa.js';
import { findWebKit } from './webkit.js';

const BROWSERS = {
  chromium: { name: 'Chromium', variable: 'CHROMIUM_PATH', find: findChromium },
  firefox: { name: 'Firefox', variable: 'FIREFOX_PATH', find: findFirefox },
  webkit: { name: 'WebKit', find: findWebKit, needsLinux: true },
  mesa: { name: 'Mesa', find: findMesa, needsLinux: true },
};

function provide(browser) {
  const { name, variable, find, needsLinux } = BROWSERS[browser];
  if (needsLinux && process.platform !== 'linux')
    return console.log(`The tests in ${name} need Linux, and will be skipped.`);
  const chosen = variable && process.env[variable];
  for (const command of chosen ? [] : installersFor(browser)) {
    if (find()) break;
    console.log(`No ${name} was found. Trying: ${command}`);
    spawnSync(command, { shell: true, stdio: 'inherit' });
  }
  if (find()) return;

  const remedy = variable
    ? `Install it, set ${variable} to its executable`
    : `Install what Debian calls ${DEBIAN_PACKAGES[browser]}`;
  console.error(
    chosen
      ? `${variable} is ${chosen}, and there is no such file. Correct it or unset it.`
      : `${name} could not be installed. ${remedy}, and run this again.`,
  );
  process.exitCode = 1;
}

const named = process.argv.slice(2);
for (const browser of named.length > 0 ? named : ['chromium']) provide(browser);
