import { Random } from '@/maths/random';
import { type Ellipsoid, EYE } from '../space';
import { isClear, lowestFor } from './clearance';
import type { Swimmer } from './Swimmer';

const CANDIDATES = 60;
/** The part of the glass that every frame shows. A few fish keep clear of its left, where she stands tall. */
const CLEAR_GLASS = { halfWidth: 11, top: 13, besideHer: -5.5, few: 8 };
/** How far above or below its usual height a fish may be put. */
const LATITUDE = 4;
const BOTTOM_LATITUDE = 3;

/** An ellipse on the glass. */
interface Patch {
  x: number;
  y: number;
  halfWidth: number;
  halfHeight: number;
}

export function patchOf({ radius }: Swimmer, x: number, y: number, z: number): Patch {
  const shrink = EYE.distance / (EYE.distance - z);
  return {
    x: x * shrink,
    y: EYE.height + (y - EYE.height) * shrink,
    halfWidth: radius * shrink,
    halfHeight: 0.5 * radius * shrink,
  };
}

/** Under 1 where they overlap. */
export const spacing = (one: Patch, other: Patch): number =>
  Math.hypot(
    (one.x - other.x) / (one.halfWidth + other.halfWidth),
    (one.y - other.y) / (one.halfHeight + other.halfHeight),
  );

const isWhole = ({ x, y, halfWidth, halfHeight }: Patch, left: number, right: number): boolean =>
  x - halfWidth > left && x + halfWidth < right && y + halfHeight < CLEAR_GLASS.top;

/** Puts each fish that will not move in the emptiest of several places: Mitchell's best candidate. */
export function arrange(swimmers: readonly Swimmer[], stones: readonly Ellipsoid[], spread: number): void {
  const random = new Random(3);
  const taken: Patch[] = [];
  const right = CLEAR_GLASS.halfWidth * spread;
  const left = swimmers.length < CLEAR_GLASS.few ? CLEAR_GLASS.besideHer * spread : -right;
  for (const swimmer of swimmers) {
    const { y: usualY, z: usualZ } = swimmer;
    let best = -1;
    for (let candidate = 0; candidate < CANDIDATES; candidate++) {
      // The first candidate is where it is, so a lone fish stays in the middle.
      const x = candidate === 0 ? swimmer.x : random.between(left, right) * (1 - usualZ / EYE.distance);
      const y =
        swimmer.habit === 'bottom'
          ? lowestFor(swimmer, x, usualZ) + BOTTOM_LATITUDE * random.next() ** 2
          : usualY + Math.sign(candidate) * random.between(-LATITUDE, LATITUDE);
      const patch = patchOf(swimmer, x, y, usualZ);
      if (!isWhole(patch, left, right) || !isClear(stones, swimmer, { x, y, z: usualZ })) continue;
      const room = taken.reduce((least, other) => Math.min(least, spacing(patch, other)), Infinity);
      if (room > best) [best, swimmer.x, swimmer.y] = [room, x, y];
    }
    taken.push(patchOf(swimmer, swimmer.x, swimmer.y, usualZ));
  }
}

export function turnSideOn(swimmer: Swimmer): void {
  swimmer.heading = (Math.sign(swimmer.heading) || 1) * (Math.PI / 2);
  swimmer.pitch = swimmer.turning = swimmer.speed = 0;
}
