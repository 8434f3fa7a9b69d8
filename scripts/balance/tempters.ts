// Bots for the descent. Each sees only what the screen shows, and its hands answer a moment late.
import type { Appetite } from '@/catalogue/types';
import type { Fish } from '@/game/fish/types';
import { SWIM_RANGE, type Hands } from '@/game/line/descent';
import { alongOf, placeOnPlane } from '@/game/line/plane';
import type { Descent, Stage } from '@/game/line/types';
import type { World } from '@/game/world';
import { clamp } from '@/maths/scalar';
import type { Random } from '@/maths/random';
import { bedDepthAt } from '@/waters/column';
import { human, HUMAN_DELAY } from './hands';

/** Scene metres above and below the lure that are in the picture. */
const SIGHT = 4;
/** The share of nips that are taken for bites. */
const FOOLED = 0.1;
const TWITCH = { every: 0.7, press: 0.1 };

interface Seen {
  along: number;
  depth: number;
}

export interface Sight extends Seen {
  time: number;
  onFloor: boolean;
  stage: Stage | null;
  suitor: Seen | null;
  /** The gold mark shows where the wanted fish is, at the picture's edge if need be. Its appetite is known or has been told. */
  wanted: (Seen & { appetite: Appetite; attending: boolean; wary: boolean }) | null;
  others: () => Seen[];
  bedAt: (along: number) => number;
}

export type Tempter = (random: Random) => (sight: Sight) => Hands;

export function sightOf(world: World, { along, floor, attention }: Descent, wanted: Fish | null): Sight {
  const { plane, lure, shoal, time, water } = world;
  const seen = (fish: Fish): Seen => ({ along: alongOf(plane, fish), depth: fish.depth });
  const isInWay = (fish: Fish): boolean =>
    fish !== wanted && !fish.wary && Math.abs(fish.depth - lure.depth) < SIGHT;
  return {
    time,
    along,
    depth: lure.depth,
    onFloor: floor !== null,
    stage: attention && attention.stage,
    suitor: attention && seen(attention.fish),
    wanted: wanted && {
      ...seen(wanted),
      appetite: wanted.species.appetite,
      attending: attention?.fish === wanted,
      wary: wanted.wary > 0,
    },
    bedAt(at) {
      const { x, z } = placeOnPlane(plane, at, 0, water, { x: 0, z: 0 });
      return bedDepthAt(water, x, z);
    },
    others: () => shoal.filter(isInWay).map(seen),
  };
}

const strikesAt = (stage: Stage | null, random: Random): boolean =>
  stage === 'bite' || (stage === 'nip' && random.chance(FOOLED));

/** Casts, waits, and presses at a bite. */
export const waiter =
  (delay = HUMAN_DELAY): Tempter =>
  (random) => {
    let [stage, down]: [Stage | null, boolean] = [null, false];
    return human<Sight>(delay, random, (sight) => {
      if (sight.stage !== stage) down = strikesAt((stage = sight.stage), random);
      return { down, side: 0 };
    });
  };

/** The way down that passes fewest other fish, and still ends near the wanted one. */
function bestLane(sight: Sight, wanted: Seen): number {
  const inWay = sight.others().filter(({ depth }) => depth > sight.depth - 1 && depth < wanted.depth + 0.5);
  const spare = Math.max(wanted.depth - sight.depth, 0) / 2 + 1;
  let [best, least] = [wanted.along, Infinity];
  for (let lane = -SWIM_RANGE; lane <= SWIM_RANGE; lane += 0.5) {
    const off = Math.abs(lane - wanted.along);
    let cost = 0.15 * off + 2 * Math.max(off - spare, 0) + 0.1 * Math.abs(lane - sight.along);
    if (sight.bedAt(lane) < wanted.depth - 0.5) cost += 3;
    for (const { along, depth } of inWay) {
      const swum = 1.3 * Math.max(depth - sight.depth - 0.5, 0);
      cost += 2 * clamp(1.9 - Math.abs(sight.along + clamp(lane - sight.along, -swum, swum) - along));
    }
    if (cost < least) [best, least] = [lane, cost];
  }
  return best;
}

/** Which way to outrun a fish: on toward the wanted one if that is far enough, and never into a wall. */
function wayOut({ along, depth, bedAt, wanted }: Sight, suitor: Seen): number {
  const onward = wanted ? wanted.along - along : 0;
  const way = Math.abs(onward) > 1.5 ? Math.sign(onward) : Math.sign(along - suitor.along);
  const end = along + 2 * way;
  return Math.abs(end) > SWIM_RANGE || bedAt(end) < depth ? -way : way;
}

/** Goes for one fish: steers round the others, shakes them off, and shows that one what it wants. */
export const stalker: Tempter = (random) => {
  let stage: Stage | null = null;
  let [lane, side, away, planAt, since, striking] = [0, 0, 0, 0, 0, false];
  return human<Sight>(HUMAN_DELAY, random, (sight) => {
    const { wanted, suitor, time, along, depth, onFloor } = sight;
    if (sight.stage !== stage) {
      [stage, since] = [sight.stage, time];
      striking = strikesAt(stage, random) && (wanted?.attending ?? true);
      if (stage === 'notice' && suitor) away = wayOut(sight, suitor);
    }
    if (!wanted || stage === 'nip' || stage === 'bite' || (stage === 'close' && wanted.attending))
      return { down: striking, side: 0 };
    const twitch = (time - since) % TWITCH.every < TWITCH.press;
    if (wanted.attending) {
      const isLow = onFloor || depth > wanted.depth + 0.7;
      return { down: { drop: isLow, still: false, twitch, chase: true }[wanted.appetite], side: 0 };
    }
    if (time >= planAt) [lane, planAt] = [bestLane(sight, wanted), time + 0.15];
    side = Math.abs(lane - along) > (side ? 0.6 : 0.4) ? Math.sign(lane - along) : 0;
    const isEarly =
      (wanted.wary || Math.abs(wanted.along - along) > 1.5) && depth > wanted.depth - 1 && !onFloor;
    return {
      down: depth > wanted.depth + (Math.abs(wanted.along - along) < 1 ? 0.1 : 0.8) || (isEarly && twitch),
      side: suitor ? away : side,
    };
  });
};
