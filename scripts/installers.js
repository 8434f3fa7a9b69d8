import { existsSync } from 'node:fs';
import { onPath } from './chromium.js';

export const DEBIAN_PACKAGES = {
  chromium: 'chromium',
  firefox: 'firefox-esr',
  webkit: 'webkit2gtk-driver xvfb xauth libgl1-mesa-dri libegl-mesa0 libgles2',
  mesa: 'libegl1 libegl-mesa0 libgl1-mesa-dri libgles2',
};

/** The commands that may fetch a browser, best first. None asks for more rights than the user already has. */
export function installersFor(browser, { getuid, env } = process) {
  const mayUseApt = getuid?.() === 0 && onPath(['apt-get'], env).some(existsSync);
  return [
    mayUseApt &&
      `apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq ${DEBIAN_PACKAGES[browser]}`,
    // The other tests drive stock browsers, so Playwright's patched builds are of no use to them.
    browser === 'chromium' && 'npx playwright install --no-shell chromium',
  ].filter(Boolean);
}
