import { inWater } from '../../../scripts/sampleSaves.js';
import { SAVE_KEY, startWith, withSettings } from '../fixtures.js';
import { setGameState, takeLake } from './lake.js';
import { LONGEST_NAME, LONGEST_WATER, MARKED, PILGRIM, UNDER_WAY, VETERAN } from './saves.js';

const SCENE_CHUNK = /SceneCanvas.*\.js/;
const HIGH_SCORE = 88_888;

const button = (page, name) => page.getByRole('button', { name }).first();

/** By key, so that no pointer is left hovering. */
export async function press(page, name) {
  // With no other key between them, a quick second Enter is taken for the first one's stutter.
  await page.keyboard.press('Shift');
  await button(page, name).press('Enter');
}

/** Landing fetches its lower half late. */
async function awaitStory(page) {
  if (new URL(page.url()).pathname === '/') await page.getByRole('radiogroup').waitFor();
}

export async function visit(page, path, { save, settings } = {}) {
  if (save) await startWith(page, save);
  if (settings) await withSettings(page, settings);
  await page.goto(path);
  await page.waitForSelector('html:not([data-scene=loading])', { state: 'attached' });
  await awaitStory(page);
}

async function inDialog(page, opener, act) {
  await press(page, opener);
  await page.getByRole('dialog').last().waitFor();
  await act();
  await page.keyboard.press('Escape');
}

async function climbToAltar(page, game, atFoot = async () => {}) {
  await press(page, 'Go there, to the altar');
  while (!(await button(page, 'Climb to the altar').isVisible())) await game.wait(1);
  await atFoot();
  await press(page, 'Climb to the altar');
  while (!(await page.getByRole('dialog').isVisible())) await game.wait(1);
}

export const touch = (page) =>
  page.evaluate(() => dispatchEvent(new PointerEvent('pointerdown', { pointerType: 'touch' })));
const withoutWebGl = (page) =>
  page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      return kind.startsWith('webgl') ? null : getContext.call(this, kind, ...rest);
    };
  });

/** Each leads a new page through some of the game's states, and calls `see(state)` in each while it holds still. */
export const TOURS = {
  async 'a first visit'(page, see) {
    await visit(page, '/?quality=chart');
    await see('landing');
    await visit(page, '/aquarium?quality=chart');
    await see('empty tank');
    await inDialog(page, /^Altars/, () => see('sleeping altars'));
    await press(page, /^Uncaught/);
    await page.locator('main[data-side=panel]').waitFor();
    await see('uncaught species');
    await visit(page, '/rods');
    await see('rods');
    await press(page, /^Upgrade/);
    await see('refused upgrade');
    await visit(page, '/nowhere');
    await see('not found');
  },

  async 'a first outing'(page, see) {
    await visit(page, '/fishing?quality=chart&seed=6');
    const game = await takeLake(page);
    await see('first cast', { hud: true });
    await game.cast();
    await game.until(({ lure }) => lure);
    await see('descent', { hud: true });
    await game.until(({ phase }) => phase === 'bite');
    await see('bite');
    await game.hold(true);
    await game.tick();
    await touch(page);
    await see('first fight', { hud: true });
    await game.land();
    await game.wait(1.5);
    await see('first catch');
    await game.cast();
    await game.until(({ phase }) => phase === 'lost');
    await see('loss');
    await inDialog(page, 'Pause', () => see('pause'));
    await inDialog(page, /^Water/, async () => {
      await page.getByRole('radio', { name: /^Tier 4/ }).press('Enter');
      await game.wait(1);
      await see('locked water');
    });
  },

  async 'a long outing'(page, see) {
    const save = { ...VETERAN, tier: LONGEST_NAME.tier };
    await visit(page, '/fishing?quality=chart&seed=6', { save, settings: { units: 'imperial' } });
    const game = await takeLake(page);
    await setGameState(page, { score: HIGH_SCORE });
    await game.hook(LONGEST_NAME.species, ({ cursed }) => cursed);
    await game.fightUntil(({ hooked }) => hooked.cue);
    await see('cursed fight', { hud: true });
    await game.land();
    await see('cursed catch');
    await game.hook(LONGEST_NAME.species, ({ cursed }) => !cursed);
    await game.land();
    await see('record catch');
    await press(page, 'Keep');
    await game.tick();
    await inDialog(page, /^Fishdex/, () => see('fishdex'));
    await inDialog(page, /^Rod:/, () => see('rod picker'));
    await setGameState(page, { player: { x: -5.6, z: -3.2 }, sanity: 10 });
    await game.tick();
    await touch(page);
    await see('dread, at the dock', { hud: true });
    await press(page, 'Rest at dock');
    await game.tick();
    await see('rested');
  },

  async 'the long game'(page, see) {
    await visit(page, '/aquarium?quality=chart&tier=4', { save: MARKED });
    await see('gallery with marks');
    await visit(page, '/fishing?quality=chart&seed=6');
    await takeLake(page);
    await see('a complete water', { hud: true });
    await press(page, /^Fishdex/);
    await page.getByRole('dialog').getByRole('button', { expanded: false }).nth(2).press('Enter');
    await see('field guide');
  },

  async 'too light a rod'(page, see) {
    const save = {
      ...VETERAN,
      rods: { ...VETERAN.rods, reedcutter: 1 },
      equippedRod: 'reedcutter',
      tier: LONGEST_WATER,
    };
    await visit(page, '/fishing?quality=chart&seed=6', { save });
    const game = await takeLake(page);
    await setGameState(page, { score: HIGH_SCORE });
    await press(page, 'Ask the Wisp');
    await game.tick();
    await see('the Wisp’s answer', { hud: true });
    await inDialog(page, /^Water/, () => see('water picker'));
    await game.cast();
    await game.until(({ lure }) => lure);
    await touch(page);
    await see('a light rod’s descent', { hud: true });
  },

  async 'a sleeping altar'(page, see) {
    await visit(page, '/fishing?quality=chart&seed=6', {
      save: { ...UNDER_WAY, ...inWater(LONGEST_NAME.tier) },
    });
    const game = await takeLake(page);
    await climbToAltar(page, game, () => see('under the altar', { hud: true }));
    await press(page, /lanternshark/i);
    await see('sleeping carvings');
  },

  async 'the fifth altar'(page, see) {
    await visit(page, '/fishing?quality=chart&seed=6', { save: PILGRIM });
    const game = await takeLake(page);
    await climbToAltar(page, game);
    for (const fish of [/lanternfish/i, /hatchetfish/i, /dory/i, /alfonsino/i]) await press(page, fish);
    await see('lit carvings');
    await press(page, /lanternshark/i);
    await game.wait(1);
    await see('waking');
  },

  async midnight(page, see) {
    const save = { ...PILGRIM, altars: VETERAN.altars };
    await visit(page, '/fishing?quality=chart&seed=6', { save, settings: { assist: 'on' } });
    const game = await takeLake(page);
    const reach = (stage) => game.until(({ midnight }) => midnight.stage === stage);
    await press(page, 'Ring the Bell');
    await reach('waiting');
    await see('the Leviathan waits');
    await game.cast();
    await game.until(({ midnight }) => midnight.act === 'tow');
    await see('the tow');
    await reach('sounding');
    await page.keyboard.press('c');
    await touch(page);
    await game.tick();
    await see('it sounds');
    await game.until(
      ({ midnight }) => midnight.stage === 'guardians',
      () => page.keyboard.press('c'),
    );
    await see('cut free');
    await game.cast();
    await game.until(({ hooked }) => hooked);
    await see('a guardian');
    await game.until(
      ({ midnight }) => midnight.stage === 'landed',
      ({ phase }) => (phase === 'landed' || phase === 'idle') && game.cast(),
    );
    await game.wait(1);
    await see('the Leviathan landed');
    await press(page, 'Keep');
    await game.until(({ midnight }) => !midnight);
    await see('ending');
  },

  async 'a full collection'(page, see) {
    await visit(page, '/?quality=chart', {
      save: { ...VETERAN, tier: LONGEST_WATER },
      settings: { units: 'imperial' },
    });
    await see('landing, complete');
    await visit(page, `/aquarium?quality=chart&tier=${LONGEST_WATER}`);
    await see('gallery');
    await inDialog(page, /^Altars/, () => see('verses'));
    await press(page, /^Altars/);
    await inDialog(page, 'See the ending', () => see('the ending again'));
    await press(page, /^Gallery/);
    await see('waters');
    await press(page, /^All waters/);
    await page.getByRole('button', { name: 'All waters', pressed: true }).waitFor();
    await press(page, 'Close the waters');
    await see('all waters');
    await press(page, 'Just watch');
    await see('just watching');
    await press(page, 'Show the controls');
    await press(page, 'Fish list');
    await see('fish list');
    await page.getByRole('searchbox').fill('no such fish');
    await see('fruitless search');
    await visit(page, `/aquarium?quality=chart&species=${LONGEST_NAME.species}`);
    await see('species');
    await inDialog(page, 'Release', () => see('release'));
    await visit(page, '/rods');
    await press(page, /^Upgrade Moonthread/);
    await see('upgraded');
  },

  async settings(page, see) {
    await visit(page, '/rods', { save: UNDER_WAY });
    await inDialog(page, 'Settings', async () => {
      const file = {
        name: `${'save'.repeat(20)}.json`,
        mimeType: 'application/json',
        buffer: Buffer.from('{'),
      };
      await page.getByLabel('Save file').setInputFiles(file);
      await page.getByRole('alert').waitFor();
      await see('settings');
      await inDialog(page, 'Start over', () => see('start over'));
    });
  },

  async 'a slow scene'(page, see) {
    await page.route(SCENE_CHUNK, () => {});
    for (const path of ['/', '/fishing', '/aquarium']) {
      await page.goto(path, { waitUntil: 'commit' });
      await page.getByRole('progressbar').first().waitFor();
      await awaitStory(page);
      await see(`${path} loading`);
    }
  },

  async 'no WebGL'(page, see) {
    await withoutWebGl(page);
    for (const path of ['/', '/aquarium', '/fishing']) {
      await visit(page, `${path}?seed=6`);
      await see(`${path} without 3D`);
    }
    const game = await takeLake(page);
    await game.cast();
    await game.until(({ phase }) => phase === 'lost');
    await see('loss without 3D');
  },

  async 'a damaged save'(page, see) {
    await page.addInitScript((key) => localStorage.setItem(key, '{"version":1,"sta'), SAVE_KEY);
    for (const path of ['/', '/fishing', '/aquarium', '/rods']) {
      await visit(page, `${path}?quality=chart`);
      await see(`${path} with a notice`);
    }
  },
};
