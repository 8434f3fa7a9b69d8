import { ASSISTED, inWater, sampleState } from '../sampleSaves.js';
import { importSource } from '../source.js';
import { takeClock } from './clock.js';
import { keepFrame } from './film.js';

const { SPECIES, speciesOf } = await importSource('catalogue/species/index.ts');

export const FIGHTS = {
  minnow: { id: 'bleak', rods: { reedcutter: 1 } },
  pike: { id: 'northern-pike', rods: { rivermark: 1 } },
  marlin: { id: 'blue-marlin', rods: { ironwake: 2 } },
  anglerfish: { id: 'humpback-anglerfish', rods: { moonthread: 4 } },
};
const SCREENS = {
  desktop: { screen: { width: 640, height: 360 }, columns: 4 },
  phone: { screen: { width: 320, height: 630 }, columns: 8 },
};
const HIDE_HUD = 'body * { visibility: hidden !important } canvas { visibility: visible !important }';
/** Seconds into a tell and its move, and shares of the fish's stamina, at which a frame is kept. */
const KEPT = { move: [0.5, 1.4, 3, 4.6], stamina: [0.5, 0.25, 0.07] };
const STEP = 0.1;
const TRIES = 120;

/** Assist goes for the one species that the save lacks, and the rule against grind sends it if it is not there. */
export function saveLacking({ id, rods }) {
  const state = sampleState({ fish: SPECIES.length - 1, ...inWater(speciesOf(id).tier) });
  const species = Object.fromEntries(Object.entries(state.species).filter(([each]) => each !== id));
  return { ...state, species, tank: [], rods: { ...state.rods, ...rods }, equippedRod: Object.keys(rods)[0] };
}

/** Goes from one of its homes to the next until it is there, and casts until it is hooked. */
export async function hook(page, game, id) {
  const homes = (await game.tick()).lies.filter((lie) => speciesOf(id).lies.includes(lie.id));
  for (let tries = 0; tries < TRIES; tries++) {
    const { x, z } = homes[tries % homes.length];
    await page.evaluate((player) => window.setGameState({ casting: false, player }), {
      x,
      z: z + 4,
      heading: 0,
    });
    await game.wait(2);
    if (!(await game.tick()).fish.some(({ species, cursed }) => species === id && !cursed)) continue;
    await game.cast();
    const state = await game.until(({ phase }) => phase !== 'casting' && phase !== 'bite');
    if (state.hooked?.species === id) return state;
    await game.until(({ hooked }) => !hooked);
  }
  throw new Error(`No ${id} was hooked.`);
}

function moveOf({ cue, heading, coverSide }) {
  if (heading === 0) return cue && (cue === 'hold' ? 'charge' : 'jump');
  return `${cue === 'hold' ? 'dive' : 'run'} ${heading === coverSide ? 'for' : 'from'} cover`;
}

/** Keeps the first sight of each moment, by name. */
async function momentsOf(page, game, { hooked: first }) {
  const frames = new Map();
  let [hooked, move, last, since] = [first, null, 'the strike', 0];
  while (hooked) {
    if (moveOf(hooked) !== move) [last, move, since] = [move, moveOf(hooked), 0];
    const into = KEPT.move.findLast((seconds) => since >= seconds);
    const left = KEPT.stamina.findLast((share) => hooked.stamina < share * first.stamina);
    const isAfter = since >= 0.3 && (last === 'the strike' || last?.endsWith('for cover'));
    const names = move
      ? [into && `${move} +${into} s`, left === KEPT.stamina.at(-1) && 'last move']
      : [
          frames.size === 0 && 'strike',
          isAfter && `after ${last}`,
          left && `${Math.round(100 * left)}% left`,
        ];
    const name = names.find((each) => each && !frames.has(each));
    if (name) frames.set(name, await keepFrame(page));
    ({ hooked } = await game.tick(STEP));
    since += STEP;
  }
  return frames;
}

export function filmFight(studio, name, fight, { screen, columns }, path = '/fishing') {
  return studio.film(path, { ...screen, state: saveLacking(fight), prepare: ASSISTED }, async (page) => {
    await page.addStyleTag({ content: HIDE_HUD });
    const game = await takeClock(page);
    const frames = await momentsOf(page, game, await hook(page, game, fight.id));
    await studio.sheet(`fight-${name}-${studio.quality}`, [...frames.values()], columns);
    console.log(`  ${[...frames.keys()].join(', ')}`);
  });
}

/** A minnow, a pike, a marlin and an anglerfish, from the strike to the skiff, with the HUD hidden. It lists each sheet's frames. */
export async function fights(studio) {
  for (const [name, fight] of Object.entries(FIGHTS)) {
    if (!studio.tiers.includes(speciesOf(fight.id).tier)) continue;
    for (const [shape, layout] of Object.entries(SCREENS))
      await filmFight(studio, `${name}-${shape}`, fight, layout);
  }
}
