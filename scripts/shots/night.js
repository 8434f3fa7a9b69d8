import { probedScreen } from '../bench/probe.js';
import { inWater, sampleState, withSettings } from '../sampleSaves.js';
import { takeClock } from './clock.js';
import { keepFrame, skipCharting } from './film.js';

const DESKTOP = { screen: { width: 960, height: 540, deviceScaleFactor: 0.625 }, columns: 3 };
const PHONE = {
  screen: { width: 375, height: 740, deviceScaleFactor: 0.8, hasTouch: true, isMobile: true },
  columns: 8,
};
/** A late rod would land the fish of an early water too soon for the shadow to come. */
const EARLY_ROD = { rods: { reedcutter: 3, rivermark: 3 }, equippedRod: 'rivermark' };
/** A take has every omen and race, unless it names some. */
const TAKES = [
  { name: 'forest', tier: 3, ...DESKTOP, rod: { ...EARLY_ROD, rods: { reedcutter: 3, rivermark: 1 } } },
  { name: 'blue-phone', tier: 6, ...PHONE, only: ['taking'] },
  { name: 'abyss', tier: 8, ...DESKTOP, only: ['shape', 'taking'] },
  {
    name: 'blue-gentle-still',
    tier: 6,
    ...DESKTOP,
    only: ['taking'],
    settings: { dread: 'reduced', motion: 'reduced' },
  },
  { name: 'chart', tier: 4, ...DESKTOP, rod: EARLY_ROD, path: '/fishing?quality=chart' },
];
/** The words that tell of each, and the seconds from one kept frame to the next. */
const OMENS = {
  knock: { words: 'knocks', frames: [0.8] },
  shape: { words: 'passes', frames: [1.6, 1.2] },
  phantom: { words: 'phantom', frames: [0.2, 0.4, 0.6] },
};
/** The share of the limit that is pumped to, the nearnesses at which a frame is kept, and the seconds between those that follow. */
const RACES = {
  beaten: { pumpsTo: 0.78, nearnesses: [15, 35], frames: [] },
  taking: { pumpsTo: 0.3, nearnesses: [40, 75, 100], frames: [0.4, 0.6, 1.4] },
};
const OVER = ['landed', 'lost', 'idle'];
const MOST_CASTS = 40;

/** Runs in the page, where a frame is quickest. It plays by the keys until one of the things that it is given has come about. */
async function play({ seconds = 150, phases = [], nearness = Infinity, words = [], pumpsTo = 0 }) {
  const STEP = 0.2;
  const down = (window.keysPlayed ??= {});
  function key(code, isDown) {
    if (down[code] !== isDown)
      document.body.dispatchEvent(new KeyboardEvent(isDown ? 'keydown' : 'keyup', { code, bubbles: true }));
    down[code] = isDown;
  }
  for (let left = seconds; ; left -= STEP) {
    const { phase, hooked, lastLoss } = window.getGameState();
    const near = Number(document.querySelector('[aria-label^="Shadow"]')?.ariaValueNow ?? -1);
    const omen = words.find((each) =>
      document.querySelector('[aria-label="The night"]').textContent.includes(each),
    );
    if (phases.includes(phase) || near >= nearness || omen || left < STEP / 2)
      return { phase, lastLoss, omen, isPursued: near >= 0 };
    const { cue, tension, limit, heading, coverSide } = hooked ?? {};
    key('Space', hooked ? (cue ? cue === 'hold' : tension < pumpsTo * limit) : phase === 'bite');
    const lean = hooked && heading === coverSide && tension < 0.88 * limit ? -heading : 0;
    key('ArrowLeft', lean < 0);
    key('ArrowRight', lean > 0);
    const { draws } = await window.probe.count(() => window.tick(STEP));
    window.mostDraws = Math.max(window.mostDraws ?? 0, draws);
  }
}

async function stripOf(page, frames, playing) {
  const strip = [];
  for (const seconds of frames) {
    await page.evaluate(play, { ...playing, seconds });
    strip.push(await keepFrame(page));
  }
  return strip;
}

/** Plays on until `until`, and on the way keeps a strip of any omen that `strips` still lacks. */
async function filmOmens(page, strips, until) {
  for (;;) {
    const lacking = Object.entries(OMENS).filter(([name]) => strips[name] === null);
    const { omen } = await page.evaluate(play, { ...until, words: lacking.map(([, { words }]) => words) });
    if (!omen) return;
    const [name, { frames }] = lacking.find(([, { words }]) => words === omen);
    strips[name] = await stripOf(page, frames, { pumpsTo: RACES.beaten.pumpsTo });
  }
}

/** Gives null if the fight ends in the wrong way. */
async function filmRace(page, name) {
  const { pumpsTo, nearnesses, frames } = RACES[name];
  const strip = [];
  for (const nearness of nearnesses) {
    const { isPursued } = await page.evaluate(play, { phases: OVER, nearness, pumpsTo });
    if (isPursued) strip.push(await keepFrame(page));
  }
  strip.push(...(await stripOf(page, frames, { pumpsTo })));
  const { phase, lastLoss } = await page.evaluate(play, { phases: OVER, pumpsTo });
  if (name === 'taking') return lastLoss === 'taken' ? strip : null;
  return phase === 'landed' ? [...strip, ...(await stripOf(page, [2]))] : null;
}

/** Casts at no sanity, at each lie in turn, until it has every strip. */
async function filmNight(page, names = Object.keys({ ...OMENS, ...RACES })) {
  const game = await takeClock(page);
  const { lies } = await game.tick();
  const strips = Object.fromEntries(names.map((name) => [name, null]));
  for (let casts = 0; names.some((name) => !strips[name]); casts++) {
    if (casts === MOST_CASTS)
      throw new Error(`The night never showed: ${names.filter((name) => !strips[name]).join(', ')}.`);
    const { x, z } = lies[casts % lies.length];
    const patch = { sanity: 0, casting: false, player: { x, z: z + 4, heading: 0 } };
    await page.evaluate((patch) => window.setGameState(patch), patch);
    await filmOmens(page, strips, { seconds: casts === 0 ? 5 : 0.4 });
    await game.cast();
    await filmOmens(page, strips, { phases: ['fighting', 'lost'], seconds: 15 });
    const race = ['taking', 'beaten'].find((name) => strips[name] === null);
    const { isPursued } = await page.evaluate(play, { seconds: 0.2 });
    if (race && isPursued) strips[race] = await filmRace(page, race);
  }
  return names.flatMap((name) => strips[name]);
}

/** A knock, a passing shape, a phantom coming apart, the shadow beaten, and the shadow taking a fish, in that order. */
export async function night(studio, names = TAKES.map(({ name }) => name)) {
  for (const { name, tier, screen, columns, rod, only, settings = {}, path = '/fishing' } of TAKES) {
    if (!names.includes(name) || !studio.tiers.includes(tier)) continue;
    const state = sampleState({ fish: 127, ...inWater(tier), ...rod });
    const prepare = `(${skipCharting})(); ${withSettings(settings)} ${probedScreen().prepare};`;
    await studio.film(path, { ...screen, state, prepare }, async (page) => {
      await studio.sheet(`night-${name}-${studio.quality}`, await filmNight(page, only), columns);
      console.log(`  At most ${await page.evaluate(() => window.mostDraws)} draw calls.`);
    });
  }
}
