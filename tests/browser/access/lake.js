import { takeClock } from '../../../scripts/shots/clock.js';
import { handsFor, leanKeys } from '../player.js';
import { homesOf, standOver, tempt } from '../tempter.js';

const MOST_CASTS = 200;
const GLANCE_SECONDS = 0.2;
const PRIZES_FROM_TIER = 4;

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

  /** Fights by keys until `done(state)`, or the fight's end. It plays safe, since its fish are hard to come by. */
  async function fightUntil(done) {
    const lean = leanKeys(page);
    let state = await game.tick(0.02);
    let hands = {};
    while (state.hooked && !done(state)) {
      const { down, side } = handsFor(
        state.hooked,
        hands.down,
        GLANCE_SECONDS,
        state.tier >= PRIZES_FROM_TIER,
      );
      if (down !== hands.down) await game.hold(down);
      if (side !== hands.side) await lean(side);
      hands = { down, side };
      state = await game.tick(GLANCE_SECONDS);
    }
    await lean(0);
    return state;
  }

  async function land() {
    // A check that tabs out of the page lets go of the reel, and it needs a fresh press.
    await game.hold(false);
    const { phase, lastLoss } = await fightUntil(() => false);
    if (phase !== 'landed') throw new Error(`The fish was lost: ${lastLoss}.`);
  }

  return { ...game, fightUntil, hook, land };
}
