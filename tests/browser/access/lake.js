import { takeClock } from '../../../scripts/shots/clock.js';

const TAP_RANGE = 4.2;
const MOST_CASTS = 200;

export const setGameState = (page, patch) => page.evaluate((patch) => window.setGameState(patch), patch);

/** Stops the clock of a Fishing page, and adds ways to reach what play would bring only by chance. */
export async function takeLake(page) {
  const game = await takeClock(page);

  /** Casts at one fish after another until one that is `wanted` is on the line. */
  async function hook(wanted) {
    for (let casts = 0; casts < MOST_CASTS; casts++) {
      const fish = (await game.tick()).fish.find(wanted);
      // Far from the others, a new shoal rises around her.
      const elsewhere = { x: casts % 2 ? 20 : -20, z: -30 };
      await setGameState(page, {
        player: fish ? { x: fish.x, z: fish.z + TAP_RANGE, heading: 0 } : elsewhere,
      });
      if (!fish) {
        await game.wait(3);
        continue;
      }
      await game.cast();
      await game.until(({ phase }) => phase !== 'casting');
      await game.hold(true);
      const { hooked } = await game.tick();
      if (hooked && wanted(hooked)) return;
      await game.hold(false);
      await game.until((state) => !state.hooked);
    }
    throw new Error('The wanted fish never bit.');
  }

  async function land() {
    // A check that tabs out of the page lets go of the reel, and it needs a fresh press.
    await game.hold(false);
    const { phase, lastLoss } = await game.fightUntil(() => false);
    if (phase !== 'landed') throw new Error(`The fish was lost: ${lastLoss}.`);
  }

  return { ...game, hook, land };
}
