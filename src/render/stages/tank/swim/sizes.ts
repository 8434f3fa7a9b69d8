import { lerp, smoothstep } from '@/maths/scalar';
import { cruisingLength } from '@/render/actors/leviathan/tank/course';

/** Metres. A fish longer than she is tall is shown at true scale beside her. */
export const HER_HEIGHT = 1.7;
/** A shorter one is enlarged, but by no more than this power of its length allows. */
const COMPRESSION = 0.7;
/** The squares of the shown lengths add up to `alone × count ^ growth`. A large spare swims far back, and counts for less. */
const ROOM = { alone: 125, growth: 0.42, spare: 0.3 };
/** In a throng most fish are far off, which leaves this many times the room. */
const THRONG_ROOM = 1.6;
/** Units. Only a true giant is shown at the greater length: between these metres it earns it. */
const LONGEST = { usual: 8.5, giant: 12.5, from: 3.3, to: 6.5 };
/** No fish is shown at more than this share of the Leviathan's length. */
const MOST_OF_LEVIATHAN = 0.33;
/** Units to a metre, at which she fills three quarters of the glass's height, on her knees. */
const LARGEST_SCALE = 9;
/** At an empty tank she keeps below the page's invitation. */
const EMPTY_SCALE = 2.4;

export interface Measured {
  lengthCm: number;
  /** A better fish of its species is in the water too. */
  isSpare?: boolean;
}

/** The metres that a fish seems to have, beside her. */
export function seemingMetres(lengthCm: number): number {
  const heights = Math.max(lengthCm, 1) / 100 / HER_HEIGHT;
  return HER_HEIGHT * Math.max(heights, heights ** COMPRESSION);
}

/** The room that the Leviathan draws itself into, to be looked at. */
export const displayLength = (spread: number): number => LONGEST.usual * spread ** 0.75;

/** The tank's units to a metre, for her and these fish: large for a few minnows, and small for a crowd of giants. */
export function scaleFor(
  fish: readonly Measured[],
  spread: number,
  leviathanCm = 0,
  isThrong = false,
): number {
  if (fish.length === 0 && leviathanCm === 0) return EMPTY_SCALE;
  const longestCm = Math.max(1, ...fish.map(({ lengthCm }) => lengthCm));
  const metres = seemingMetres(longestCm);
  const area = fish.reduce(
    (sum, { lengthCm, isSpare }) =>
      sum + seemingMetres(lengthCm) ** 2 * (isSpare && lengthCm > 100 ? ROOM.spare : 1),
    0,
  );
  const room = ROOM.alone * fish.length ** ROOM.growth * spread ** 0.7 * (isThrong ? THRONG_ROOM : 1);
  const longest = lerp(LONGEST.usual, LONGEST.giant, smoothstep(LONGEST.from, LONGEST.to, metres));
  // The Leviathan's length is set by its course, so the rest are held in proportion to that.
  const share = Math.min((longestCm / leviathanCm) ** COMPRESSION, MOST_OF_LEVIATHAN);
  const besideLeviathan = leviathanCm > 0 ? cruisingLength(spread) * share : Infinity;
  return Math.min(
    LARGEST_SCALE * Math.min(spread, 1) ** 0.55,
    area > 0 ? Math.sqrt(room / area) : Infinity,
    Math.min(longest * spread ** 0.65, besideLeviathan) / metres,
  );
}
