// Single fights, from the cast to the landing or the loss, through the game's own step.
import { RODS } from '@/catalogue/rods';
import { tierOf } from '@/catalogue/tiers';
import { distance, pointFrom } from '@/game/body';
import { TAP_RANGE } from '@/game/cast';
import { createWorld } from '@/game/createWorld';
import { drawSpecimen } from '@/game/specimen';
import { step } from '@/game/step';
import { STEP } from '@/game/world';
import { Random } from '@/maths/random';
import { reactionOf, screenOf } from './bots.js';

/** A bot that has not finished by now has not landed the fish. */
const LONGEST_FIGHT = 420;
const SEASONED = 10;

/** The first level of a rod that opens a water. From tier 5 there are three such rods. */
export function rodsFor(tier) {
  const opens = ({ reachM }) => reachM >= tierOf(tier).reachM;
  const able = RODS.filter(({ levels }) => levels.some(opens));
  return (able.length > 3 ? able.slice(0, 1) : able).map(({ id, levels }) => ({ id, ...levels.find(opens) }));
}

/** Her hands on one world. */
export function controlsOf(world, kit) {
  const input = { steer: { x: 0, z: 0 }, button: false, command: null };
  function press(button, kind) {
    input.button = button;
    input.command = kind ? { kind } : null;
    step(world, input, kit);
  }
  function wait(seconds, done = () => false) {
    for (const until = world.time + seconds; world.time < until && !done();) press(false);
  }
  return { press, wait };
}

/** A tap, and the wait for a bite. */
export function castOnce(world, { press, wait }) {
  press(true);
  press(false);
  wait(Infinity, () => world.phase !== 'casting');
}

/** Strikes a bite and lets a bot fight it. Returns the seconds that it took, and the share of the fish's stamina spent. */
export function strikeAndFight(world, { press, wait }, { begin, delay, anchor, way }, random) {
  wait(reactionOf(delay, random));
  if (world.phase !== 'bite') return { seconds: 0, tired: 0 };
  press(true);
  const { fight } = world;
  const decide = begin(random);
  let seconds = 0;
  if (anchor && world.angler.stance === 'aboard') press(true, 'context');
  for (; world.fight && seconds < LONGEST_FIGHT; seconds += STEP) {
    const { stage, time } = world.midnight ?? {};
    const cuts = way === 'guardians' && stage === 'sounding' && time > delay;
    press(decide(screenOf(world)), cuts ? 'cut' : null);
  }
  return { seconds, tired: 1 - fight.stamina / fight.fullStamina };
}

/** One fish, drawn as the water draws them, where a tap will fall. The rest play no part in a fight, and are left out for speed. */
function fightOne({ tier, rod, outing, specimen, ...player }, seed) {
  const rods = rod ? [rod] : rodsFor(tier);
  const kit = {
    rod: rods[seed % rods.length],
    caughtSpecies: new Set(),
    catches: SEASONED,
    altars: new Set(),
  };
  const world = createWorld(tier, seed, kit);
  const [fish] = world.shoal;
  world.shoal.length = 1;
  Object.assign(world.outing, outing);
  Object.assign(fish, specimen ? specimen(world.random) : drawSpecimen(world, kit));
  pointFrom(world.angler, world.angler.heading, TAP_RANGE, fish);

  const start = { ...world.skiff };
  const controls = controlsOf(world, kit);
  castOnce(world, controls);
  const { seconds, tired } = strikeAndFight(world, controls, player, new Random(~seed));
  return { fish, seconds, tired, landed: world.landed, towed: distance(start, world.skiff) };
}

export const sumOf = (values) => values.reduce((total, value) => total + value, 0);

export const quantile = (values, share) =>
  values.toSorted((one, other) => one - other)[Math.round(share * (values.length - 1))];

/** `count` fights on consecutive seeds. */
export function trial(setup, count, firstSeed = 0) {
  const fights = Array.from({ length: count }, (_, index) => fightOne(setup, firstSeed + index));
  const wins = fights.filter(({ landed }) => landed);
  return {
    fights,
    rate: wins.length / count,
    clean: wins.filter(({ landed }) => landed.clean).length / count,
    seconds: wins.map(({ seconds }) => seconds),
    points: sumOf(wins.map(({ landed }) => landed.points)),
  };
}
