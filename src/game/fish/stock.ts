import { TAU } from '@/maths/scalar';
import { STEP } from '../clock';
import { fightOf, suitorOf } from '../line/state';
import { createBody, distance, pointFrom, settle } from '../space/body';
import { clearObstacles, keepInBounds } from '../space/clearance';
import type { Kit, World } from '../world';
import { drawSpecimen, drawUncaught } from './specimen';
import type { Fish, Specimen } from './types';

const FEWEST_FISH = 14;
export const MOST_FISH = 20;
/** A fish that falls this far behind the angler leaves, and another rises nearby. */
export const NEARBY = 25;

const ARRIVAL_SECONDS = 8;
const STAY_SECONDS = [45, 80] as const;
const ARRIVAL_RANGE = [5, 17] as const;
/** The first few wait where a first cast will fall: metres ahead of her, and radians off her heading. */
const WELCOME = [
  [5, -0.25],
  [6.5, 0.3],
  [8.5, -0.05],
];
const GRIND = { repeats: 5, seconds: 90 };

function place(world: World, fish: Fish, metres: number, offHeading: number): void {
  pointFrom(world.angler, world.angler.heading + offHeading, metres, fish);
  keepInBounds(fish);
  clearObstacles(fish, 0.5, world.water);
  keepInBounds(fish);
  settle(fish);
}

/** Most rise ahead of her, where she is looking. */
function placeNearby(world: World, fish: Fish): void {
  const { random } = world;
  place(world, fish, random.between(...ARRIVAL_RANGE), (random.next() - random.next()) * Math.PI);
}

export function createFish(world: World, specimen: Specimen): Fish {
  const { random } = world;
  return createBody(
    { x: 0, z: 0, heading: random.between(0, TAU) },
    {
      ...specimen,
      id: ++world.stock.lastId,
      depth: 0.4,
      wasDepth: 0.4,
      presence: 0,
      stay: random.between(...STAY_SECONDS),
      summoned: false,
      wary: 0,
      veer: 0,
    },
  );
}

function arrive(world: World, specimen: Specimen): Fish {
  const fish = createFish(world, specimen);
  placeNearby(world, fish);
  world.shoal.push(fish);
  return fish;
}

export function addFish(world: World, kit: Kit, count: number): void {
  const wanted = Math.min(world.shoal.length + count, MOST_FISH);
  while (world.shoal.length < wanted) arrive(world, drawSpecimen(world, kit));
}

export function removeFish({ shoal }: World, fish: Fish): void {
  if (shoal.includes(fish)) shoal.splice(shoal.indexOf(fish), 1);
}

export function stockWater(world: World, kit: Kit): void {
  addFish(world, kit, FEWEST_FISH);
  for (const fish of world.shoal) fish.presence = 1;
  WELCOME.forEach(([metres, offHeading], index) => place(world, world.shoal[index], metres, offHeading));
}

export function isEngaged(world: World, fish: Fish): boolean {
  const { angler, encounter } = world;
  if (encounter?.holds(fish)) return true;
  return fish === suitorOf(world) || fish === fightOf(world)?.fish || fish === angler.pursuit?.fish;
}

/** Brings this fish even to a full water, where the oldest makes room for it. */
export function summon(world: World, specimen: Specimen): Fish {
  const oldest = world.shoal.find((fish) => !isEngaged(world, fish));
  if (oldest && world.shoal.length === MOST_FISH) removeFish(world, oldest);
  return arrive(world, specimen);
}

/** The rule against grind. */
function summonUncaught(world: World, kit: Kit): void {
  const { shoal, stock } = world;
  stock.repeats = 0;
  stock.sinceNovelty = 0;
  const specimen = shoal.some((fish) => fish.summoned) ? null : drawUncaught(world, kit);
  if (specimen) summon(world, specimen).summoned = true;
}

function replaceLeaver(world: World, kit: Kit, fish: Fish): void {
  if (fish.summoned) {
    fish.stay = STAY_SECONDS[1];
    placeNearby(world, fish);
  } else {
    removeFish(world, fish);
    addFish(world, kit, 1);
  }
}

/** Keeps the water around her stocked. */
export function restock(world: World, kit: Kit): void {
  const { angler, shoal, stock } = world;
  stock.sinceArrival += STEP;
  stock.sinceNovelty += STEP;
  for (let index = shoal.length - 1; index >= 0; index--) {
    const fish = shoal[index];
    if (kit.caughtSpecies.has(fish.species.id)) fish.summoned = false;
    else stock.sinceNovelty = 0;
    if (isEngaged(world, fish)) continue;
    if (!fish.summoned) fish.stay -= STEP;
    if (distance(fish, angler) > NEARBY) fish.stay = 0;
    if (fish.stay <= 0 && fish.presence === 0) replaceLeaver(world, kit, fish);
  }
  if (stock.sinceArrival >= ARRIVAL_SECONDS) {
    stock.sinceArrival = 0;
    addFish(world, kit, 1);
  }
  if (stock.repeats >= GRIND.repeats || stock.sinceNovelty >= GRIND.seconds) summonUncaught(world, kit);
}
