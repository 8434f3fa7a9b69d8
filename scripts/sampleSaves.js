import { importSource } from './source.js';

const { SPECIES, weightKgAt } = await importSource('catalogue/species/index.ts');
const { GOLDEN_RATIO } = await importSource('maths/scalar.ts');
const { recordCatch } = await importSource('save/operations.ts');
const { NEW_PROGRESS } = await importSource('save/schema.ts');

/** A save's state with one catch of each of `kinds`. */
function stateWith(kinds) {
  const catches = kinds.map((kind, index) => {
    const size = (index * GOLDEN_RATIO + 0.5) % 1;
    const lengthCm = Math.round(kind.minLengthCm + size * (kind.maxLengthCm - kind.minLengthCm));
    const kept = {
      species: kind.id,
      lengthCm,
      weightKg: weightKgAt(kind, lengthCm),
      cursed: kind.legend?.cursed ?? false,
      caughtAt: new Date(Date.UTC(2026, 0, 1, 0, index)).toISOString(),
    };
    return recordCatch(kept, 12);
  });
  return catches.reduce((progress, record) => record(progress), NEW_PROGRESS);
}

/** A save's state with `fish` catches, dealt from `species` of the catalogue: from the `first`, and `stride` apart. */
export function sampleState({ fish, species = fish, first = 0, stride = 1, ...rest }) {
  const kinds = Array.from({ length: fish }, (_, index) => SPECIES[first + ((index * stride) % species)]);
  return { ...stateWith(kinds), ...rest };
}

/** Every species, and enough small shoaling fish that 500 swim in All waters. */
export function fullTank() {
  const fry = SPECIES.filter(({ habit, maxLengthCm }) => habit === 'shoal' && maxLengthCm < 45);
  return stateWith([...SPECIES, ...Array.from({ length: 400 }, (_, index) => fry[index % fry.length])]);
}

/** Every water open, and her in this one. */
export const inWater = (tier) => ({
  rods: { reedcutter: 3, moonthread: 4 },
  equippedRod: 'moonthread',
  tier,
});

export const WITH_THE_BELL = sampleState({ fish: 127, altars: [3, 4, 5, 6, 7], ...inWater(6) });

/** Run before a page's own scripts, these store the player's settings. */
export const withSettings = (state) =>
  `localStorage.setItem('cast-into-the-deep/settings', '${JSON.stringify({ version: 1, state })}');`;
export const ASSISTED = withSettings({ assist: 'on' });

/** Opens a page of the game in a browser profile of its own, and waits for its scene. */
export async function openGame(browser, url, { width, height, state, prepare, ...options }) {
  const page = await browser.newPage({ viewport: { width, height }, bypassCSP: true, ...options });
  page.setDefaultTimeout(300_000);
  const store = (text) => localStorage.setItem('cast-into-the-deep/save', text);
  if (state) await page.addInitScript(store, JSON.stringify({ version: 1, state }));
  if (prepare) await page.addInitScript(prepare);
  await page.goto(url);
  await page.waitForSelector('html:not([data-scene=loading])', { state: 'attached' });
  return page;
}
