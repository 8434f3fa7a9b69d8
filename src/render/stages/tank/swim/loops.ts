import type { Habit } from '@/catalogue/types';
import type { Random } from '@/maths/random';
import { lerp } from '@/maths/scalar';
import { EYE, SURFACE_Y } from '../space';
import type { Loop } from './Route';

interface SwimStyle {
  /** The band of water that it keeps to. */
  heights: readonly [low: number, high: number];
  /** Units a second, for a fish one unit long. */
  pace: number;
  /** How much of that pace comes and goes. */
  surge: number;
  /** The share of the window's width that it patrols. */
  range: number;
}

export const SWIM_STYLES: Record<Habit, SwimStyle> = {
  shoal: { heights: [4, 11], pace: 0.85, surge: 0.25, range: 0.8 },
  cruise: { heights: [3.8, 11], pace: 0.7, surge: 0.12, range: 1 },
  hover: { heights: [3, 10], pace: 0.34, surge: 0.6, range: 0.5 },
  bottom: { heights: [0, 0], pace: 0.36, surge: 0.55, range: 0.62 },
  surface: { heights: [10.4, 12.6], pace: 0.6, surge: 0.3, range: 0.7 },
};
/** In a crowd, small fish that hover keep low and to the sides, by the rocks, and leave the open water to the giants. */
const SHELTERING: SwimStyle = { ...SWIM_STYLES.hover, heights: [1.8, 6], range: 0.25 };
/** A great shoal wheels on the spot. Its ring is this much wider than it is deep. */
const WHEELING = { ...SWIM_STYLES.shoal, heights: [9.5, 10.5], pace: 1.25, oval: 1.25 } as const;

/** Steps that spread any number of routes evenly, the first through the middle. After Roberts 2018. */
const SPACING = { height: 0.618, across: 0.7549, depth: 0.5698 };
/** The longest fish start side-on and apart, and the first of them in the middle. */
const OPENING_ANGLES = [-0.1, -0.75, 0.7, 2.5, -2.5];
const OPEN_HALF_WIDTH = 13;
/** Units left under the surface, for a tall fin. */
const HEADROOM = { least: 1.4, perLength: 0.5, most: 2.6 };
/** A few fish keep this far to the right, since she is large beside them. */
const CLEAR_OF_HER = 1.2;
const SHORTEST_PATROL = 1.6;
/** How much farther from the glass than it need be each kind of fish keeps, in a full tank. */
const LANES = { small: [0, 2.5], large: [4, 19], spare: [14, 34], foremost: [0, 2] } as const;
/** So many of the longest fish pass close by, whatever their size. */
const FOREMOST = OPENING_ANGLES.length;
/** In a press of fish they rise into the clear water above it, and even small spares may go this far back. */
const PRESSED = { heights: [8.6, 10.8, 7, 9.8, 11.4], remoteness: 0.9 };

export interface SwimGroup {
  habit: Habit;
  /** Of its longest member. */
  length: number;
  /** How far its members stray from the route. */
  radius: number;
  /** From 0, for a fish that counts as small in this tank, to 1. */
  bulk: number;
  isSpare?: boolean;
  /** Its place among those that are not spares, from the longest. */
  billing?: number;
  /** From 0 to 1, as a gallery comes to hold far more fish than kinds. */
  press?: number;
  /** The side on which it wheels, -1 or 1, if it does. */
  wheels?: number;
}

export const paceOf = (pace: number, length: number, random: Random): number =>
  pace * length ** 0.42 * random.between(0.85, 1.15);

/** From 0 to 1 along each axis, spread evenly however many are taken. */
export function sharesFor(index: number): typeof SPACING {
  const share = (step: number): number => (0.5 + index * step) % 1;
  return { height: share(SPACING.height), across: share(SPACING.across), depth: share(SPACING.depth) };
}

/** Loops are numbered from the longest fish's. `fullness` runs from 0 with one fish in the tank to 1 with a crowd. */
export function loopFor(
  { habit, length, radius, bulk, isSpare, wheels, billing = Infinity, press = 0 }: SwimGroup,
  index: number,
  fullness: number,
  spread: number,
  random: Random,
): Loop {
  const shelters = habit === 'hover' && bulk < 0.4 && fullness > 0.5;
  const { heights, pace, surge, range } = wheels ? WHEELING : shelters ? SHELTERING : SWIM_STYLES[habit];
  const shares = sharesFor(index);
  const within = ([least, most]: readonly [number, number]): number => lerp(least, most, shares.depth);
  const isForemost = billing < FOREMOST;
  const farLane = within(LANES[isSpare ? 'spare' : isForemost ? 'foremost' : 'large']);
  const remoteness = isSpare ? Math.max(bulk, press * PRESSED.remoteness * shares.across) : bulk;
  const lane = lerp(within(LANES.small), farLane, remoteness) * Math.sqrt(fullness);
  const radiusZ = wheels ? radius : 0.6 + 0.12 * length + 0.4 * radius;
  const z = -(0.5 + length / 2 + radius / 2 + lane + radiusZ);

  const inView = OPEN_HALF_WIDTH * spread * lerp(0.55, 1, fullness) * (1 - z / EYE.distance);
  const room = Math.max(inView - 0.3 * length - 0.6 * radius, radiusZ);
  const patrol = room * lerp(1, range * random.between(0.6, 1), Math.sqrt(fullness));
  const radiusX = wheels ? WHEELING.oval * radius : Math.max(patrol, radiusZ, SHORTEST_PATROL);
  const across = 2 * shares.across - 1;
  const aside = wheels ? 0.9 * wheels : Math.sign(across) * Math.abs(across) ** 0.7;
  const x = Math.max(room - radiusX, 0) * aside + CLEAR_OF_HER * (1 - fullness);

  const usual = lerp(heights[0], heights[1], shares.height);
  const height = isForemost && habit !== 'bottom' ? lerp(usual, PRESSED.heights[billing], press) : usual;
  // A far lane is raised by as much as perspective lowers it.
  const raised = height + (Math.max(height - EYE.height, 0) * lane) / EYE.distance;
  const highest = SURFACE_Y - HEADROOM.least - Math.min(HEADROOM.perLength * length, HEADROOM.most);
  const scatter = random.between(-Math.PI, Math.PI);
  return {
    middle: { x, y: Math.min(raised, highest), z },
    radiusX,
    radiusZ,
    pace: paceOf(pace, length, random),
    surge,
    rise: habit === 'bottom' ? 0 : shelters ? 0.4 : 0.9,
    direction: index % 2 === 0 ? 1 : -1,
    angle: isForemost ? OPENING_ANGLES[billing] : scatter,
  };
}
