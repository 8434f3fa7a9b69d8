import { speciesInTier } from '@/catalogue/species';
import type { Species } from '@/catalogue/types';
import { TAU } from '@/maths/scalar';
import { LIE_RADIUS } from '@/waters/measures';
import type { Lie, Point } from '@/waters/types';
import { STEP } from '../clock';
import { restingDepthOf } from '../line/descent';
import { isWithinReach } from '../line/reach';
import { descentOf, fightOf, isLineIn, phaseOf, suitorOf } from '../line/state';
import { distance } from '../space/body';
import type { Kit, World } from '../world';
import { bestOf } from './choice';
import { drawForMark, isSought, marksOffered } from './marks';
import { drawSpecimen, drawUncaught, isRare, isTrophy } from './specimen';
import { rangeOf, returnToStation, station } from './stations';
import type { Fish, Holding, Specimen } from './types';

const FEWEST_FISH = 14;
export const MOST_FISH = 20;
/** Open water has this many commons, and replaces one that the angler has left this many metres behind. */
const OPEN_WATER = { fish: 4, left: 14 };
/** So many easy fish can always go down to the bed, so that a lure left lying there is taken. */
const BED_FEEDERS = 3;
/** Metres from a lie's middle: she comes to it when she or her aim is this near, and leaves it when she is this far. */
const AT_LIE = { arrives: LIE_RADIUS + 2, leaves: LIE_RADIUS + 5 };

const ARRIVAL_SECONDS = 8;
const TURNOVER_SECONDS = 0.25;
const STAY_SECONDS = [45, 80] as const;
const GRIND = { repeats: 5, seconds: 90 };
/** From this water on, a picky fish draws its number of nips from these. */
const NIPS = { fromTier: 2, among: [0, 1, 1, 2] };

export function createFish(world: World, specimen: Specimen): Fish {
  const { random, water } = world;
  const picky = isRare(specimen.species) || isTrophy(specimen);
  const { species, cursed, lengthCm, weightKg, size } = specimen;
  const heading = random.between(0, TAU);
  return {
    x: 0,
    z: 0,
    heading,
    speed: 0,
    was: { x: 0, z: 0, heading },
    species,
    cursed,
    lengthCm,
    weightKg,
    size,
    id: ++world.stock.lastId,
    depth: 0,
    wasDepth: 0,
    station: { x: 0, z: 0, depth: 0 },
    range: rangeOf(species, water),
    picky,
    nips: picky && water.tier >= NIPS.fromTier ? random.pick(NIPS.among) : 0,
    presence: 0,
    stay: random.between(...STAY_SECONDS),
    lingers: false,
    wary: 0,
  };
}

export const holdingOf = ({ holdings }: World, lie: Lie | null): Holding =>
  holdings.find((holding) => holding.lie === lie) as Holding;

const centreOf = ({ lure }: World, { lie }: Holding): Point => lie ?? lure;

function arrive(world: World, holding: Holding, specimen: Specimen, centre = centreOf(world, holding)): Fish {
  const fish = createFish(world, specimen);
  station(world, fish, centre, holding.fish);
  holding.fish.push(fish);
  return fish;
}

/** Whether the water at the lure is deep enough for a species to take it there. */
const hasRoomAtLure = (world: World, species: Species): boolean =>
  rangeOf(species, world.water)[0] < restingDepthOf(world);

/** The species from which a holding's next fish is drawn. */
function candidatesFor(world: World, holding: Holding): Species[] {
  const { lie } = holding;
  const { x, z } = centreOf(world, holding);
  const bedM = world.water.depthAt(x, z);
  const living = speciesInTier(world.water.tier).filter((species) =>
    lie
      ? species.lies.includes(lie.id)
      : species.rarity === 'common' && !species.legend && hasRoomAtLure(world, species),
  );
  const feedsOnBed = (species: Species): boolean =>
    !isRare(species) && !species.legend && species.depthM[1] >= bedM;
  const feeders = holding.fish.filter((fish) => !fish.picky && feedsOnBed(fish.species));
  return feeders.length < BED_FEEDERS && living.some(feedsOnBed) ? living.filter(feedsOnBed) : living;
}

function fill(world: World, kit: Kit, holding: Holding, count: number): void {
  while (holding.fish.length < Math.min(count, holding.lie ? MOST_FISH : OPEN_WATER.fish)) {
    const candidates = candidatesFor(world, holding);
    if (candidates.length === 0) return;
    arrive(world, holding, drawSpecimen(world, kit, candidates));
  }
}

/** Adds to the shoal, as far as there is room. */
export function addFish(world: World, kit: Kit, count: number): void {
  fill(world, kit, holdingOf(world, world.lie), world.shoal.length + count);
}

export function removeFish(among: Fish[], fish: Fish): void {
  if (among.includes(fish)) among.splice(among.indexOf(fish), 1);
}

function lieAt({ angler, lure, water, lie }: World): Lie | null {
  const near = (point: Point): Lie | undefined =>
    water.lies.find((each) => distance(each, point) < AT_LIE.arrives);
  return near(lure) ?? near(angler) ?? (lie && distance(lie, angler) < AT_LIE.leaves ? lie : null);
}

/** Makes the shoal that of the lie which the angler is at. An encounter keeps the one that it began in. */
export function followAngler(world: World, kit: Kit): void {
  const lie = world.encounter ? world.lie : lieAt(world);
  const holding = holdingOf(world, lie);
  if (holding.fish !== world.shoal) holding.fish.forEach(returnToStation);
  world.lie = lie;
  world.shoal = holding.fish;
  if (lie || world.encounter) return;
  const isLeft = (fish: Fish): boolean =>
    distance(fish, world.lure) > OPEN_WATER.left || !hasRoomAtLure(world, fish.species);
  for (const fish of holding.fish.filter(isLeft)) removeFish(holding.fish, fish);
  fill(world, kit, holding, OPEN_WATER.fish);
}

export function stockWater(world: World, kit: Kit): void {
  for (const holding of world.holdings) if (holding.lie) fill(world, kit, holding, FEWEST_FISH);
  followAngler(world, kit);
  for (const fish of world.shoal) fish.presence = 1;
}

/** Replaces the shoal, but for any fish that is waiting for the angler. */
export function renewShoal(world: World, kit: Kit): void {
  world.shoal.splice(0, Infinity, ...world.shoal.filter(({ lingers }) => lingers));
  addFish(world, kit, FEWEST_FISH - world.shoal.length);
}

/** No fish leaves while a line is out, since the player may be steering for it. */
export const isStaying = (world: World, fish: Fish): boolean =>
  fish.stay > 0 || !isLineIn(world) || Boolean(world.encounter?.holds(fish));

/** Brings this fish even to a full holding, where the oldest that nothing needs makes room for it. */
export function summon(world: World, holding: Holding, specimen: Specimen, centre?: Point): Fish {
  const isNeeded = (fish: Fish): boolean =>
    fish.lingers ||
    [suitorOf(world), fightOf(world)?.fish, descentOf(world)?.wanted].includes(fish) ||
    Boolean(world.encounter?.holds(fish));
  const oldest = holding.fish.find((fish) => !isNeeded(fish));
  if (oldest && holding.fish.length >= MOST_FISH) removeFish(holding.fish, oldest);
  return arrive(world, holding, specimen, centre);
}

/** The rule against grind: a species that the angler lacks arrives at its home, or with none left, a fish for a mark. */
function summonSought(world: World, kit: Kit): void {
  const { holdings, stock, random, water } = world;
  stock.repeats = 0;
  stock.sinceNovelty = 0;
  // One that got away in open water does not count, since no mark shows it and the Wisp cannot lead to it.
  const waiting = holdings.flatMap(({ lie, fish }) => (lie ? fish.filter(({ lingers }) => lingers) : []));
  const specimen = waiting.some((fish) => isWithinReach(water, kit.rod, fish))
    ? null
    : (drawUncaught(world, kit) ?? drawForMark(world, kit));
  if (!specimen || waiting.some(({ species }) => species === specimen.species)) return;
  const home = random.pick(holdings.filter(({ lie }) => lie && specimen.species.lies.includes(lie.id)));
  summon(world, home, specimen).lingers = true;
}

/** Ages a holding's fish by `seconds`, and replaces those that have gone. */
function turnOver(world: World, kit: Kit, holding: Holding, seconds: number): void {
  const isHere = holding.fish === world.shoal;
  // Only one fish for a mark is held. If all were, the lie would fill with picky trophies and nothing else would get to a lure.
  const forMarks = holding.fish.filter((fish) => marksOffered(kit, fish).length > 0);
  const forMark = bestOf(world, kit, forMarks);
  for (const fish of [...holding.fish]) {
    const isNew = isSought(kit, fish);
    if (!isNew) fish.lingers = false;
    else if (holding.lie && isWithinReach(world.water, kit.rod, fish)) world.stock.sinceNovelty = 0;
    // A far lie's mark promises something new, which must still be there when the angler arrives.
    const isPromised = fish === forMark || !kit.caughtSpecies.has(fish.species.id);
    if (fish.lingers || (isPromised && (!isHere || world.angler.pursuit)))
      fish.stay = Math.max(fish.stay, STAY_SECONDS[0]);
    fish.stay -= seconds;
    if (fish.stay > 0 || (isHere && (fish.presence > 0 || isStaying(world, fish)))) continue;
    removeFish(holding.fish, fish);
    fill(world, kit, holding, holding.fish.length + 1);
  }
}

/** Keeps the water stocked. */
export function restock(world: World, kit: Kit): void {
  const { stock } = world;
  if (phaseOf(world) === 'idle') followAngler(world, kit);
  stock.sinceArrival += STEP;
  stock.sinceNovelty += STEP;
  stock.sinceTurnover += STEP;
  if (stock.sinceTurnover >= TURNOVER_SECONDS) {
    for (const holding of world.holdings)
      if (holding.lie || !world.lie) turnOver(world, kit, holding, stock.sinceTurnover);
    stock.sinceTurnover = 0;
  }
  if (stock.sinceArrival >= ARRIVAL_SECONDS && isLineIn(world)) {
    stock.sinceArrival = 0;
    addFish(world, kit, 1);
  }
  if (stock.repeats >= GRIND.repeats || stock.sinceNovelty >= GRIND.seconds) summonSought(world, kit);
}
