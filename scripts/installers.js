import { existsSync } from 'node:fs';
import { onPath } from './chromium.js';

const DEBIAN_PACKAGES = { chromium: 'chromium', firefox: 'firefox-esr' };

/** The commands that may fetch a browser, best first. None asks for more rights than the user already has. */
export function installersFor(browser, { getuid, env } = process) {
  const mayUseApt = getuid?.() === 0 && onPath(['apt-get'], env).some(existsSync);
  return [
    mayUseApt &&
      `apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq ${DEBIAN_PACKAGES[browser]}`,
    // The Firefox tests drive the stock browser, so Playwright's patched build is of no use to them.
    browser === 'chromium' && 'npx playwright install --no-shell chromium',
  ].filter(Boolean);
}
