import { takeClock } from '../../../scripts/shots/clock.js';
import { setGameState, takeLake } from './lake.js';
import { VETERAN } from './saves.js';
import { press, visit } from './tours.js';

const QUALITY = 'quality=low';
/** Radians. The moon and its path pass behind each side of the HUD in turn. */
const HEADINGS = [-0.5, 0, 0.5];
const BRIGHTEST_WATERS = { 'Reed Shallows': 1, 'Open Blue': 6 };

/** The clock reports the game's state, and away from the lake there is none. */
async function takeStillClock(page) {
  await page.evaluate(() => void (window.getGameState = () => null));
  return takeClock(page);
}

const inWater = (tier) => async (page, see) => {
  await visit(page, `/fishing?${QUALITY}&seed=6`, { save: { ...VETERAN, tier } });
  const game = await takeLake(page);
  for (const heading of HEADINGS) {
    await setGameState(page, { player: { heading } });
    await game.wait(1);
    await see(`heading ${heading}`);
  }
};

/** Like `TOURS`, over the real 3D. The clock is stopped, so a new size shows only after a `window.tick`. */
export const LIVE_TOURS = {
  async Landing(page, see) {
    await visit(page, `/?${QUALITY}`);
    await takeStillClock(page);
    await see('first screen');
    for (const chapter of await page.locator('section[data-stop]').all())
      await see(await chapter.getAttribute('data-stop'), () =>
        chapter.evaluate((each) => each.scrollIntoView({ block: 'center' })),
      );
  },

  ...Object.fromEntries(Object.entries(BRIGHTEST_WATERS).map(([name, tier]) => [name, inWater(tier)])),

  async 'a catch'(page, see) {
    await visit(page, `/fishing?${QUALITY}&seed=6`);
    const game = await takeLake(page);
    await game.cast();
    await game.until(({ lure }) => lure);
    await see('descent');
    await game.until(({ phase }) => phase === 'bite');
    await see('bite');
    await game.hold(true);
    await game.wait(1);
    await see('fight');
    await game.land();
    await game.wait(1.5);
    await see('catch');
  },

  async 'the tank'(page, see) {
    await visit(page, `/aquarium?${QUALITY}&tier=5`, { save: VETERAN });
    await page.getByRole('progressbar').waitFor({ state: 'hidden' });
    const clock = await takeStillClock(page);
    // The camera glides to each new size of screen.
    await see('gallery', () => clock.wait(3));
    await press(page, /kept$/);
    await see('close-up', () => clock.wait(3));
  },
};
