import { specimenOf } from '@/anatomy/specimen';
import type { Habit } from '@/catalogue/types';
import type { Box, Size } from '@/maths/box';
import { Random } from '@/maths/random';
import { lerp } from '@/maths/scalar';
import type { Gallery, Resident } from '@/play/stores/gallery';
import { HER_BOX } from '../panel/herFigure';

/** Each drawing is hundreds of paths, which a browser without a GPU must paint. */
const ROOM = 24;
/** As in the 3D tank, lengths are compressed only so far that a giant is still a giant. */
const COMPRESSION = 0.7;
/** The most of the glass's length that one fish may take, and of its area that all of them may. */
const MOST = { length: 0.6, fewLength: 0.24, area: 0.26, herHeight: 0.42 };
/** Where each habit swims, from the top of the open water to the bottom. */
const DEPTHS: Record<Habit, readonly [number, number]> = {
  surface: [0, 0.35],
  shoal: [0.05, 0.7],
  cruise: [0, 0.8],
  hover: [0.3, 0.95],
  bottom: [0.65, 1],
};
/** The share of the glass that is left clear round its rim. The top left is cut away most. */
const RIM = { left: 0.07, right: 0.05, top: 0.09, bottom: 0.05, sweep: 0.16 };
const TRIES = 40;
const GIANT_CM = 200;
const USUAL_SHAPE = 0.4;

export interface Berth extends Box {
  resident: Resident;
  isTurned: boolean;
}

/** The best of each species, from the longest to the shortest, and then any others: in All waters, only those that shoal. */
export function drawnOf(gallery: Gallery, residents: readonly Resident[]): Resident[] {
  const kinds = new Set(residents.map(({ species }) => species)).size;
  const best = residents.slice(0, kinds).sort((one, other) => other.fish.lengthCm - one.fish.lengthCm);
  if (kinds > ROOM)
    return Array.from(
      { length: ROOM },
      (_, place) => best[Math.round((kinds - 1) * (place / (ROOM - 1)) ** 1.3)],
    );
  const others = residents
    .slice(kinds)
    .filter(({ species }) => gallery !== 'all' || species.habit === 'shoal');
  return [...best, ...others].slice(0, ROOM);
}

/** At a scale of 1. A fish that cannot be drawn still has a place, for its label. */
function sizeOf({ species, fish }: Resident): Size {
  let shape = USUAL_SHAPE;
  try {
    const { width, height } = specimenOf(species.id, fish.cursed).bounds;
    shape = height / width;
  } catch {
    // Its boundary reports it.
  }
  const width = fish.lengthCm ** COMPRESSION / Math.max(shape, 1);
  return { width, height: width * shape };
}

/** The clear water between two boxes: negative where they overlap. */
const gapBetween = (one: Box, other: Box): number =>
  Math.max(
    one.left - other.left - other.width,
    other.left - one.left - one.width,
    one.top - other.top - other.height,
    other.top - one.top - one.height,
  );

function scaleFor(sizes: Size[], glass: Size): number {
  const longest = Math.max(...sizes.map(({ width }) => width));
  const tallest = Math.max(...sizes.map(({ height }) => height));
  const area = sizes.reduce((sum, { width, height }) => sum + width * height, 0);
  const length = longest > GIANT_CM ** COMPRESSION ? MOST.length : MOST.fewLength;
  // An upright glass is narrow, so a fish may take more of it.
  const across = Math.min(Math.max(glass.width, 1.3 * glass.height) * length, 0.85 * glass.width);
  return Math.min(
    across / longest,
    (MOST.length * glass.height) / tallest,
    Math.sqrt((MOST.area * glass.width * glass.height) / area),
  );
}

/** In pixels: each fish where it has the most water round it, and the angler at the same scale, if she fits. */
export function arrange(shown: readonly Resident[], glass: Size): { berths: Berth[]; angler: Box | null } {
  const largestFirst = shown.toSorted((one, other) => other.fish.lengthCm - one.fish.lengthCm);
  const sizes = largestFirst.map(sizeOf);
  const scale = scaleFor(sizes, glass);
  const herHeight = scale * HER_BOX.height ** COMPRESSION;
  const her = { width: (herHeight * HER_BOX.width) / HER_BOX.height, height: herHeight };
  const angler =
    herHeight <= MOST.herHeight * glass.height
      ? { ...her, left: 0.38 * glass.width, top: glass.height - herHeight }
      : null;

  const taken: Box[] = angler ? [angler] : [];
  const berths = largestFirst.map((resident, index): Berth => {
    const random = new Random(index + 1);
    const [width, height] = [sizes[index].width * scale, sizes[index].height * scale];
    const places = Array.from({ length: TRIES }, (): Box => {
      const down = random.between(...DEPTHS[resident.species.habit]);
      const first = (RIM.left + RIM.sweep * (1 - down) ** 3) * glass.width;
      const last = (1 - RIM.right) * glass.width - width;
      const top = lerp(RIM.top * glass.height, (1 - RIM.bottom) * glass.height - height, down);
      // The largest keeps near the middle.
      const along = index === 0 ? random.between(0.45, 0.6) : random.between(0, 1);
      return { left: lerp(Math.min(first, last), last, along), top, width, height };
    });
    // Past a fish's own length more room is no better, or all of them would line the rim.
    const roomAt = (place: Box): number => Math.min(width, ...taken.map((box) => gapBetween(place, box)));
    const place = places.reduce((best, each) => (roomAt(each) > roomAt(best) ? each : best));
    taken.push(place);
    return { ...place, resident, isTurned: resident.species.name.length % 2 === 0 };
  });
  return { berths, angler };
}
