import { TAU } from '@/maths/scalar';
import { Place } from '@/waters/Place';
import { fishDistance, pointFrom, settle } from './body';
import { clearObstacles, keepInBounds } from './clearance';
import { drawSpecimen, drawUncaught } from './specimen';
import { STEP, type Fish, type Kit, type Specimen, type World } from './world';

const FEWEST_FISH = 14;
export const MOST_FISH = 20;
/** A fish that falls this far behind her leaves, and another rises nearby. */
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

export function createFish(world: World, { species, cursed, lengthCm, weightKg, size }: Specimen): Fish {
  const { random } = world;
  // Spelled out, because an object built by spreading is slower to read, and every step reads every fish.
  return {
    x: 0,
    z: 0,
    heading: random.between(0, TAU),
    speed: 0,
    was: new Place(),
    species,
    cursed,
    lengthCm,
    weightKg,
    size,
    id: ++world.stock.lastId,
    depth: 0.4,
    wasDepth: 0.4,
    presence: 0,
    stay: random.between(...STAY_SECONDS),
    summoned: false,
    wary: 0,
    veer: 0,
  };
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
  shoal.splice(shoal.indexOf(fish), 1);
}

export function stockWater(world: World, kit: Kit): void {
  addFish(world, kit, FEWEST_FISH);
  for (const fish of world.shoal) fish.presence = 1;
  WELCOME.forEach(([metres, offHeading], index) => place(world, world.shoal[index], metres, offHeading));
}

export const isGuardian = ({ midnight }: World, fish: Fish): boolean =>
  midnight?.guardians.includes(fish) ?? false;

export function isEngaged(world: World, fish: Fish): boolean {
  const { angler, lure, fight } = world;
  return (
    fish === lure.suitor || fish === fight?.fish || fish === angler.pursuit?.fish || isGuardian(world, fish)
  );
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
    if (fishDistance(fish, angler) > NEARBY) fish.stay = 0;
    if (fish.stay <= 0 && fish.presence === 0) replaceLeaver(world, kit, fish);
  }
  if (stock.sinceArrival >= ARRIVAL_SECONDS) {
    stock.sinceArrival = 0;
    addFish(world, kit, 1);
  }
  if (stock.repeats >= GRIND.repeats || stock.sinceNovelty >= GRIND.seconds) summonUncaught(world, kit);
}
