import AxeBuilder from '@axe-core/playwright';
import { findLayoutFaults } from './layoutFaults.js';
import { showOn } from './screens.js';
import { surveyPage } from './survey.js';

async function inSurvey(page, examine, argument) {
  const survey = await page.evaluateHandle(surveyPage);
  return survey.evaluate(examine, argument);
}

export const layoutFaults = (page, screen) => inSurvey(page, findLayoutFaults, screen.insets);

export async function axeFaults(page) {
  // The legacy mode differs only for frames, and spares opening a second page.
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`));
}

/** Runs in the page, on a survey: the tallest band of the lake with no text or control in it. */
function clearShare({ texts, controls }, [safeTop, , safeBottom]) {
  // On its side, a phone keeps the corners for the thumbs, so the band is measured down the middle.
  const [left, right] = (innerWidth > innerHeight ? [0.4, 0.6] : [0, 1]).map((share) => share * innerWidth);
  // The cue's place is in that band, by the fish.
  const boxes = [...texts, ...controls]
    .filter(({ element }) => !element.closest('[data-docked=false]'))
    .flatMap((item) => item.boxes())
    .filter((box) => box.right > left && box.left < right);
  const middle = innerHeight / 2;
  const above = Math.max(safeTop, ...boxes.filter(({ top }) => top < middle).map(({ bottom }) => bottom));
  const below = Math.min(
    innerHeight - safeBottom,
    ...boxes.filter(({ bottom }) => bottom > middle).map(({ top }) => top),
  );
  return (below - above) / (innerHeight - safeTop - safeBottom);
}

export async function hudFaults(page, screen) {
  const taken = 1 - (await inSurvey(page, clearShare, screen.insets));
  return taken > 1 / 3 ? [`the HUD takes ${(taken * 100).toFixed(1)}% of the height`] : [];
}

/** Shows the page on each screen, and lists each fault once, with the screens that have it. */
export async function sweep(page, screens, find) {
  const screensByFault = new Map();
  for (const screen of screens) {
    await showOn(page, screen);
    for (const fault of await find(screen))
      screensByFault.set(fault, [...(screensByFault.get(fault) ?? []), screen.name]);
  }
  return [...screensByFault].map(([fault, names]) => `${fault} at ${names.join(' ')}`);
}
