// Tempts one chosen fish by real input, on a clock that is stepped by hand, and by nothing but `getGameState`.
import { importSource } from '../../scripts/source.js';
import { leanKeys, spaceBar } from './player.js';

const { speciesOf } = await importSource('catalogue/species/index.ts');

const TAP_RANGE = 4.2;
const GLANCE_SECONDS = 0.2;
const MOST_GLANCES = 150;
/** Metres within which the lure is over its fish. */
const OVER = 0.4;

export const appetiteOf = ({ species }) => speciesOf(species).appetite;
export const homesOf = (species) => speciesOf(species).lies;

/** Puts the angler where a tap falls on `place`. She faces north, so the lure swims along z. */
export const standOver = (page, { x, z }) =>
  page.evaluate((player) => window.setGameState({ player }), { x, z: z + TAP_RANGE, heading: 0 });

export const byKeys = (page) => ({ press: spaceBar(page), swim: leanKeys(page) });

/** The round button is pressed, and the lure swims toward whichever edge of the scene is pointed at. */
export async function byMouse(page) {
  const { mouse } = page;
  const { width, height } = page.viewportSize();
  const round = await page.getByRole('button', { name: 'CAST' }).boundingBox();
  const rest = () => mouse.move(round.x + round.width / 2, round.y + round.height / 2);
  return {
    press: (down) => (down ? rest().then(() => mouse.down()) : mouse.up()),
    swim: (side) => (side === 0 ? rest() : mouse.move(width / 2 + side * (width / 2 - 3), height / 2)),
  };
}

/** Makes one cast at `target`, an entry of the state's `fish`. Returns the state once the descent is over, with the hook set if it bit. */
export async function tempt(page, game, target, hands = byKeys(page)) {
  let held = false;
  async function hold(down) {
    if (down !== held) await hands.press((held = down));
  }
  async function tap() {
    await hold(true);
    await hold(false);
  }
  const isTarget = ({ species, lengthCm }) => species === target.species && lengthCm === target.lengthCm;

  await standOver(page, target);
  await game.tick(GLANCE_SECONDS);
  await tap();
  let state = await game.until(({ lure, phase }) => lure || phase === 'lost');
  // Which way along z the screen's right is, found by trying it.
  const splashZ = state.lure?.z;
  await hands.swim(1);
  state = await game.tick(GLANCE_SECONDS);
  const right = Math.sign(state.lure?.z - splashZ) || 1;

  for (let glance = 0; state.phase === 'casting' && glance < MOST_GLANCES; glance++) {
    const { lure } = state;
    const fish = state.fish.find(isTarget);
    if (!fish) break;
    const aside = (fish.z - lure.z) * right;
    const isSuitor = lure.attending?.species === target.species;
    // No fish takes a lure that is being swum.
    const isDodging = lure.attending && !isSuitor;
    await hands.swim(isDodging || (!isSuitor && Math.abs(aside) > OVER) ? Math.sign(aside) || 1 : 0);
    const appetite = isSuitor && appetiteOf(target);
    await hold(appetite === 'chase' || (!lure.attending && lure.depthM > fish.depthM * 1.1 + 0.5));
    if (appetite === 'twitch' && lure.attending.stage === 'follow' && glance % 2 === 0) await tap();
    state = await game.tick(GLANCE_SECONDS);
  }
  await hands.swim(0);
  const hasBitten = state.phase === 'bite' && state.lure.attending.species === target.species;
  if (hasBitten) await hold(true);
  if (hasBitten) state = await game.tick(0.05);
  await hold(false);
  return state;
}
