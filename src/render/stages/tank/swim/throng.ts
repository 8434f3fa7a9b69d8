// With many species in the water, loops that fill it evenly make a swarm. Here each has a place in one picture:
// giants in file through the open water, a bait ball, small fish by the rocks, and the rest farther off the larger they are.
import type { Random } from '@/maths/random';
import { lerp, smoothstep, TAU } from '@/maths/scalar';
import { baitBallFor, EYE, seabedY } from '../space';
import { paceOf, sharesFor, SWIM_STYLES } from './loops';
import { type Loop, Route } from './Route';
import type { FlockMember, Shoal } from './shoals';

/** More species than any one water has. With `full` loops to lay out, the picture is at its deepest. */
const THRONG = { species: 24, full: 100 };
/** The giants share a ring and a pace, so they never bunch. Under the Leviathan they are fewer, and keep low. */
const PARADE = { radiusX: 11.5, radiusZ: 9, pace: 1.2, linger: 0.5, opening: -0.05 };
const HEIGHTS = { alone: [9.2, 5.8, 10, 6.6, 7.8], underLeviathan: [5.2, 4.5, 5.8, 4.4] };
/** Shoaling fish under this many units long, behind a window of the usual width, wheel with the bait. */
const BAIT = { longest: 0.42, pace: 1.1 };
/** The greatest schools of small fish keep in front, on either side of her. */
const SCHOOLS = [
  { x: 3.2, y: 2.4, radiusX: 3.6 },
  { x: -7.2, y: 3.6, radiusX: 2.6 },
];
const SCHOOL = { members: 4, longest: 1.6, remoteness: 0.58 };
/** The smallest share of the rest keep near the glass. From `far` on, they are as far back as they go. */
const RECEDING = { near: 0.25, far: 0.68, nearLane: 2, farLanes: [22, 40], fewest: 0.3 };
/** By the rocks and out in the blue: how far to the side on the glass, how high over the sand, and how wide a patrol. */
const REEF = { aside: [7.5, 11.5], above: [1, 3.4], patrol: 1.6 };
const BLUE = { aside: [1, 8], above: [1.5, 9.5], patrol: 7 };
const UNDER_SURFACE = 12.8;

export const isThrong = (fish: readonly FlockMember[]): boolean =>
  new Set(fish.map(({ species }) => species)).size > THRONG.species;

const within = ([least, most]: readonly number[], share: number): number => lerp(least, most, share);

function paradeLoop(place: number, length: number, spread: number, heights: number[]): Loop {
  const radiusZ = PARADE.radiusZ * Math.min(spread, 1) ** 0.3;
  const loop = {
    middle: { x: spread, y: heights[place], z: -(0.3 + length / 2 + radiusZ) },
    radiusX: PARADE.radiusX * spread,
    radiusZ,
    pace: PARADE.pace * Math.sqrt(spread),
    surge: 0,
    linger: PARADE.linger,
    rise: 0.3,
    direction: 1,
    angle: PARADE.opening,
  };
  // They are spaced evenly in time, which on such a ring is not evenly in angle.
  const lap: number[] = [];
  for (const route = new Route(loop); route.angle < PARADE.opening + TAU; route.advance(0.5))
    lap.push(route.angle);
  return { ...loop, angle: lap.at(-Math.round((lap.length * place) / heights.length)) ?? 0 };
}

/** It also makes the shoal one that wheels, as wide as the ball. */
function baitLoop(shoal: Shoal, spread: number, random: Random): Loop {
  const { radius, ...middle } = baitBallFor(spread);
  const ring = 0.8 * radius;
  Object.assign(shoal, { wheels: 1, radius: ring });
  const angle = random.between(0, TAU);
  return { middle, radiusX: ring, radiusZ: ring, pace: BAIT.pace, surge: 0, rise: 0, direction: 1, angle };
}

/** `remoteness` runs from 0, by the rocks, to 1, out in the blue. There a lane is `depth` times as far as usual. */
function recedingLoop(
  { habit, length, radius }: Shoal,
  index: number,
  { remoteness, depth, spread }: Record<'remoteness' | 'depth' | 'spread', number>,
  random: Random,
): Loop {
  const shares = sharesFor(index);
  const lane = lerp(
    RECEDING.nearLane * shares.depth,
    depth * within(RECEDING.farLanes, shares.depth),
    remoteness,
  );
  const radiusZ = 0.6 + 0.12 * length + 0.4 * radius;
  const z = -(0.5 + length / 2 + radius / 2 + lane + radiusZ);
  const widening = spread * (1 - z / EYE.distance);
  const openness = remoteness ** 2;
  const between = (part: 'aside' | 'above', share: number): number =>
    lerp(within(REEF[part], share), within(BLUE[part], share), openness);
  const isOnSand = habit === 'bottom';
  const side = index % 2 === 0 ? 1 : -1;
  const x = side * widening * (isOnSand ? REEF.aside[0] * shares.across : between('aside', shares.across));
  const y = habit === 'surface' ? UNDER_SURFACE : seabedY(x, z) + between('above', shares.height);
  const { pace, surge } = SWIM_STYLES[habit];
  return {
    middle: { x, y: isOnSand ? 0 : y, z },
    radiusX: Math.max(widening * lerp(REEF.patrol, BLUE.patrol, openness), 2.4 * radiusZ + radius),
    radiusZ,
    pace: paceOf(pace, length, random),
    surge,
    rise: isOnSand ? 0 : 0.3,
    direction: side,
    angle: random.between(0, TAU),
  };
}

/** A loop for each shoal. They come longest first. */
export function composeThrong(
  shoals: Shoal[],
  spread: number,
  hasLeviathan: boolean,
  random: Random,
): Loop[] {
  const unit = spread ** 0.75;
  const heights = HEIGHTS[hasLeviathan ? 'underLeviathan' : 'alone'];
  const giants = shoals
    .filter(({ habit, members }) => habit !== 'bottom' && members.length === 1)
    .slice(0, heights.length);
  const isBait = ({ habit, length }: Shoal): boolean => habit === 'shoal' && length < BAIT.longest * unit;
  const schools = shoals
    .filter((shoal) => shoal.members.length >= SCHOOL.members && shoal.length < SCHOOL.longest * unit)
    .filter((shoal) => !isBait(shoal) && !shoal.isMixed)
    .sort((one, other) => other.members.length * other.length - one.members.length * one.length);
  const depth = lerp(RECEDING.fewest, 1, smoothstep(THRONG.species, THRONG.full, shoals.length));

  return shoals.map((shoal, index) => {
    if (giants.includes(shoal)) return paradeLoop(giants.indexOf(shoal), shoal.length, spread, heights);
    if (isBait(shoal)) return baitLoop(shoal, spread, random);
    shoal.wheels = undefined;
    const bySize = smoothstep(RECEDING.near, RECEDING.far, 1 - index / shoals.length);
    const rank = schools.indexOf(shoal);
    const school = SCHOOLS[rank];
    // A large fish's shoal is worth seeing, and a spare school would crowd the rocks: both take the middle distance.
    const remoteness = school ? 0 : shoal.members.length >= SCHOOL.members ? SCHOOL.remoteness : bySize;
    const loop = recedingLoop(shoal, index, { remoteness, depth, spread }, random);
    if (!school) return loop;
    const middle = { x: school.x * spread, y: school.y, z: loop.middle.z };
    return { ...loop, middle, radiusX: school.radiusX * spread, angle: 0 };
  });
}
