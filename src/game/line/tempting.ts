import { TIERS } from '@/catalogue/tiers';
import { clamp, lerp } from '@/maths/scalar';
import { STEP } from '../clock';
import type { Fish, Submerged } from '../fish/types';
import { keennessOf } from '../rods/tackle';
import { distance } from '../space/body';
import type { Kit, World } from '../world';
import { setLine } from './state';
import type { Attention, Descent, Refusal, Stage } from './types';

/** Metres at which it notices the lure, and the interest a second that the right action and a wrong one give it. */
const NATURES = {
  easy: { sight: 1.3, right: 1, wrong: 0.65 },
  picky: { sight: 1.5, right: 0.7, wrong: -0.2 },
};
/** A small easy fish sees less far, or there would be no way through a shoal. */
const SMALL_FRY = { sight: 0.55, underCm: 70 };
/** A lure that lies still draws easy fish from this many metres farther each second, so waiting always works. */
const SCENT = 6;
/** Metres. A fish gives up a lure this far beyond its sight, and an easy one goes only `leash` above or below its station. */
const GIVES_UP = { beyond: 0.3, leash: 2.6 };
/** Metres from the lure within which a fish can close in on it. */
const STRIKING_RANGE = 0.95;
/** An easy fish that has been shaken off notices the same cast only at this share of its sight. */
const SHAKEN_SIGHT = 0.55;
/** Seconds into a cast after which the fish that the assist is after comes looking for the lure. */
const ASSIST_SCENT_AFTER = 12;
const SECONDS = { notice: 0.4, patience: 3, close: 0.5, nip: 0.45 };
export const WARY_SECONDS = 4;
const INTEREST_AFTER_NIP = 0.6;
/** An easy fish no deeper than `depth` takes a lure that lands within this many metres, after this many seconds. */
const SURFACE_TAKE = {
  depth: 0.7,
  normal: { range: 1.15, seconds: 0.35 },
  cursed: { range: 1.4, seconds: 0.22 },
};
const BITE_SECONDS = { first: 1.5, last: 0.9 };

/** How long a bite waits for the strike. */
export function biteSeconds({ encounter, water }: World, { rod }: Kit): number {
  const tier = encounter?.biteTier ?? water.tier;
  return lerp(BITE_SECONDS.first, BITE_SECONDS.last, (tier - 1) / (TIERS.length - 1)) * keennessOf(rod);
}

export const apart = (one: Submerged, other: Submerged): number =>
  Math.sqrt((one.x - other.x) ** 2 + (one.z - other.z) ** 2 + (one.depth - other.depth) ** 2);

const isInRange = ({ range }: Fish, depth: number): boolean => depth >= range[0] && depth <= range[1];

/** With the assist, the fish that it is after is easy, and finds the lure from ever farther. */
const natureOf = (fish: Fish, { wanted }: Descent): keyof typeof NATURES =>
  fish.picky && fish !== wanted ? 'picky' : 'easy';

function sightOf(fish: Fish, descent: Descent): number {
  if (natureOf(fish, descent) === 'picky') return NATURES.picky.sight;
  return lerp(SMALL_FRY.sight, NATURES.easy.sight, clamp(fish.lengthCm / SMALL_FRY.underCm));
}

function scentOf(fish: Fish, descent: Descent, { line }: World): number {
  if (fish === descent.wanted) return Math.max(descent.lain * SCENT, (line.time - ASSIST_SCENT_AFTER) / 2, 0);
  return fish.picky ? 0 : descent.lain * SCENT;
}

function attend({ events }: World, descent: Descent, fish: Fish, sight: number): Attention {
  events.push({ kind: 'noticed', fish });
  return (descent.attention = { fish, stage: 'notice', left: SECONDS.notice, interest: 0, balked: 0, sight });
}

function enter(attention: Attention, stage: Stage, seconds: number): void {
  attention.stage = stage;
  attention.left = seconds;
}

function refuse({ events }: World, descent: Descent, fish: Fish, why: Refusal['why']): void {
  fish.wary = WARY_SECONDS;
  descent.turnedAway.push(fish);
  descent.attention = null;
  descent.refusal = { fish, why };
  events.push({ kind: 'refused', refusal: descent.refusal });
}

const takeOf = ({ cursed }: Fish): { range: number; seconds: number } =>
  SURFACE_TAKE[cursed ? 'cursed' : 'normal'];

/** At the splash. */
export function takeFromSurface(world: World, descent: Descent): void {
  const taker = world.shoal.find(
    (fish) =>
      !fish.picky &&
      fish.wary === 0 &&
      fish.range[0] === 0 &&
      fish.depth <= SURFACE_TAKE.depth &&
      distance(fish, world.lure) <= takeOf(fish).range,
  );
  if (taker && !world.encounter)
    enter(attend(world, descent, taker, Infinity), 'close', takeOf(taker).seconds);
}

/** An easy fish that has not yet closed in gives way to a picky one, though only once to each. */
const displaces = (fish: Fish, { turnedAway }: Descent, { fish: suitor, stage }: Attention): boolean =>
  fish.picky && !turnedAway.includes(fish) && !suitor.picky && (stage === 'notice' || stage === 'follow');

const hasRefusedStill = (fish: Fish, { turnedAway }: Descent): boolean =>
  fish.species.appetite !== 'still' && turnedAway.includes(fish);

/** The nearest fish that is willing attends. */
function findSuitor(world: World, descent: Descent): void {
  const { lure, shoal } = world;
  const { attention, wanted } = descent;
  let nearest: { fish: Fish; metres: number; sight: number } | undefined;
  for (const fish of wanted ? [wanted] : shoal) {
    const metres = apart(fish, lure);
    if (fish.wary > 0 || fish.presence < 0.5 || (attention && !displaces(fish, descent, attention))) continue;
    // It comes round again for a lure that is worked, but must not keep the easy fish off one that is left lying.
    if (fish.picky && fish !== wanted && descent.lain > 0 && hasRefusedStill(fish, descent)) continue;
    const keenness = !fish.picky && descent.turnedAway.includes(fish) ? SHAKEN_SIGHT : 1;
    const sight = keenness * sightOf(fish, descent) + scentOf(fish, descent, world);
    const isWilling = metres < sight && isInRange(fish, lure.depth) && isInLeash(fish, lure.depth, sight);
    if (isWilling && metres < (nearest?.metres ?? Infinity)) nearest = { fish, metres, sight };
  }
  if (nearest) attend(world, descent, nearest.fish, Math.max(nearest.sight, NATURES.easy.sight));
}

const isInLeash = ({ station, picky }: Fish, depth: number, sight: number): boolean =>
  picky || Math.abs(depth - station.depth) < Math.max(GIVES_UP.leash, sight + GIVES_UP.beyond);

function follow(world: World, descent: Descent, attention: Attention): void {
  const { lure } = world;
  const { fish, sight } = attention;
  const nature = natureOf(fish, descent);
  const metres = apart(fish, lure);
  const isRight = descent.action === fish.species.appetite;
  attention.balked = attention.interest === 1 && descent.action === 'still' ? attention.balked + STEP : 0;
  if (metres > sight + GIVES_UP.beyond || !isInLeash(fish, lure.depth, sight))
    return refuse(world, descent, fish, 'outrun');
  // A lure that is swum past is never taken, so the player can always steer clear.
  if (!descent.swimming)
    attention.interest = clamp(attention.interest + NATURES[nature][isRight ? 'right' : 'wrong'] * STEP);
  const canTake = isInRange(fish, lure.depth);
  if (!canTake || (nature === 'picky' && !isRight)) attention.left -= STEP;
  if (attention.left <= 0) refuse(world, descent, fish, canTake ? fish.species.appetite : 'outrun');
  else if (attention.interest === 1 && metres < STRIKING_RANGE && canTake)
    enter(attention, 'close', SECONDS.close);
}

function bite(world: World, descent: Descent, attention: Attention): void {
  enter(attention, 'bite', 0);
  setLine(world, { state: 'biting', time: 0, descent, suitor: attention.fish });
  world.events.push({ kind: 'bite', x: world.lure.x, z: world.lure.z });
}

/** An encounter sends its own fish, which wants nothing and never nips. */
function awaitEncounter(world: World, descent: Descent, fish: Fish): void {
  const attention = descent.attention ?? attend(world, descent, fish, Infinity);
  const { range, seconds } = takeOf(attention.fish);
  if (apart(attention.fish, world.lure) > range) return enter(attention, 'follow', 0);
  if (attention.stage !== 'close') enter(attention, 'close', seconds);
  if ((attention.left -= STEP) <= 0) bite(world, descent, attention);
}

/** One step of a fish's attention. A press is always the same jerk of the line: at a nip, it scares the fish. */
export function tempt(world: World, descent: Descent, pressed: boolean): void {
  if (world.encounter) return awaitEncounter(world, descent, world.encounter.suitorFor(world.lure));
  if (descent.refusal?.fish.wary === 0) descent.refusal = null;
  findSuitor(world, descent);
  const { attention } = descent;
  if (!attention) return;
  const { fish, stage } = attention;
  if (stage === 'follow') return follow(world, descent, attention);
  if (stage === 'nip' && pressed) return refuse(world, descent, fish, 'scared');
  if ((attention.left -= STEP) > 0) return;

  if (stage === 'nip') attention.interest = INTEREST_AFTER_NIP;
  if (stage !== 'close' || !isInRange(fish, world.lure.depth))
    return enter(attention, 'follow', SECONDS.patience);
  if (fish.nips === 0) return bite(world, descent, attention);
  fish.nips--;
  enter(attention, 'nip', SECONDS.nip);
  world.events.push({ kind: 'nip', fish });
}
