import { takeClock } from '../../../scripts/shots/clock.js';
import { homesOf, standOver, tempt } from '../tempter.js';

const MOST_CASTS = 200;

export const setGameState = (page, patch) => page.evaluate((patch) => window.setGameState(patch), patch);

/** Stops the clock of a Fishing page, and adds ways to reach what play would bring only by chance. */
export async function takeLake(page) {
  const game = await takeClock(page);

  /** Waits at its home for a fish of this species that is `wanted`, and casts until one is on the line. */
  async function hook(species, wanted) {
    const isWanted = (fish) => fish.species === species && wanted(fish);
    const homes = (await game.tick()).lies.filter(({ id }) => homesOf(species).includes(id));
    for (let casts = 0; casts < MOST_CASTS; casts++) {
      await game.hold(false);
      await standOver(page, homes[casts % homes.length]);
      const fish = (await game.tick()).fish.find(isWanted);
      if (!fish) {
        await game.wait(10);
        continue;
      }
      const { hooked } = await tempt(page, game, fish);
      if (hooked && isWanted(hooked)) return;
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
