import { expect } from './fixtures.js';
import { look } from './player.js';

/** Runs in the page. The game waits while its window has no focus, so a slow machine cannot end a fight between two checks. */
async function playUntilFightMoves() {
  const fight = () => JSON.stringify(window.getGameState().hooked);
  const before = fight();
  dispatchEvent(new Event('focus'));
  while (fight() === before) {
    if (['idle', 'lost'].includes(window.getGameState().phase)) window.setGameState({ casting: true });
    await new Promise(requestAnimationFrame);
  }
  dispatchEvent(new Event('blur'));
  return window.getGameState().hooked;
}

/** With the assist on: casts, and holds the game as soon as a fish is hooked. Returns that fish. */
export async function hookAndHold(page) {
  await expect(page.getByRole('button', { name: 'CAST' })).toBeVisible();
  return page.evaluate(playUntilFightMoves);
}

/** The fight is exactly as it was left, and it goes on. Returns how it stands then. */
export async function expectFightGoesOn(page, hooked) {
  expect((await look(page)).hooked).toEqual(hooked);
  const later = await page.evaluate(playUntilFightMoves);
  expect(later.species).toBe(hooked.species);
  return later;
}

/** Lets the assist finish. */
export async function letItLand(page) {
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await expect(page.getByRole('region', { name: 'Catch' })).toBeVisible({ timeout: 180_000 });
}

/** A click that leaves the game held, as a real one would not. */
export const clickHeld = (control) => control.dispatchEvent('click');

export const openPauseMenu = (page) => clickHeld(page.getByRole('button', { name: 'Pause', exact: true }));

export async function closePauseMenu(page) {
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await clickHeld(page.getByRole('button', { name: 'Resume' }));
  await expect(page.getByRole('dialog')).toBeHidden();
}
