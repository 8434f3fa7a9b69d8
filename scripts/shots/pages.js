import { sampleState } from '../sampleSaves.js';
import { takeClock } from './clock.js';
import { keepFrame } from './film.js';
import { SCREENS } from './Studio.js';

const UNDER_WAY = sampleState({ fish: 40, species: 24, rods: { reedcutter: 3 } });
/** On the game's clock, and then in real time for what the page does by timers. */
const SETTLE_SECONDS = 3;
const SETTLE_MS = 1500;

const click = (name) => (page) => page.getByRole('button', { name }).first().click();

/** Name, address, save, and what to do before the picture. */
const STILLS = [
  ['landing', '/'],
  ['landing-no-webgl', '/?quality=chart'],
  ['chart', '/fishing?quality=chart'],
  ['waters', '/fishing?quality=chart', UNDER_WAY, click(/^Water/)],
  ['rod-picker', '/fishing?quality=chart', UNDER_WAY, click(/^Rod/)],
  ['fishdex', '/fishing?quality=chart', UNDER_WAY, click(/^Fishdex/)],
  ['pause', '/fishing?quality=chart', UNDER_WAY, click('Pause')],
  ['aquarium-empty', '/aquarium'],
  ['aquarium-three', '/aquarium', sampleState({ fish: 3 })],
  ['aquarium', '/aquarium?tier=all', UNDER_WAY],
  ['aquarium-inspect', '/aquarium?species=european-perch', UNDER_WAY],
  ['aquarium-waters', '/aquarium?tier=2', UNDER_WAY, click(/^Gallery/)],
  ['aquarium-no-webgl', '/aquarium?quality=chart', UNDER_WAY],
  ['rods', '/rods'],
  ['rods-refused', '/rods', undefined, click(/^Upgrade/)],
  ['rods-upgraded', '/rods', UNDER_WAY, click(/^Upgrade/)],
  ['settings', '/rods', undefined, click('Settings')],
  ['not-found', '/nowhere'],
];

async function fishing(page, shoot) {
  const game = await takeClock(page);
  await shoot('fishing');
  await game.castUntil(({ lure }) => lure?.attending);
  await shoot('sinking');
  await game.castUntil(({ phase }) => phase === 'bite');
  await shoot('bite');
  await game.hold(true);
  await game.tick();
  await game.fightUntil(({ hooked }) => hooked.cue);
  await shoot('fight');
  await game.fightUntil(() => false);
  await game.wait(1.5);
  await shoot('catch');
  await game.cast();
  await game.until(({ phase }) => phase === 'lost');
  await game.wait(2);
  await shoot('lost');
}

/** Every page and main state, at the three widths. */
export async function pages(studio) {
  for (const screen of SCREENS) {
    const shoot = async (page, name) => {
      await page.waitForTimeout(SETTLE_MS);
      await studio.file(`${name}-${screen.width}`, await keepFrame(page));
    };
    for (const [name, path, state, act] of STILLS) {
      await studio.film(path, { ...screen, state }, async (page) => {
        const clock = await takeClock(page);
        await clock.wait(SETTLE_SECONDS);
        await act?.(page);
        await clock.wait(SETTLE_SECONDS);
        await page.getByRole('progressbar').first().waitFor({ state: 'hidden' });
        await shoot(page, name);
      });
    }
    await studio.film('/fishing', screen, (page) => fishing(page, (name) => shoot(page, name)));
  }
}
