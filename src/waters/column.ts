import { lerp } from '@/maths/scalar';
import type { Water } from './types';

/** In scene metres below the surface. */
export type Band = readonly [top: number, foot: number];

type Stop = readonly [scene: number, trueM: number];

/** Everything is simulated and drawn in scene metres, so that any bed is seconds away. Readouts are in true metres. */
export interface Column {
  bands: readonly [Band, Band, Band];
  /** Both figures rise strictly, from the surface to the tier's depth. */
  stops: readonly Stop[];
}

/** Down to here a scene metre is a true one, so that the hull, the posts and her legs keep their size. */
const TRUE_TO_SCALE = 0.9;

type Span = readonly [top: Stop, foot: Stop];

/** A column from the top and foot of each band. `easing` adds stops that shape the map above or within them. */
export function columnOf(spans: readonly [Span, Span, Span], easing: readonly Stop[] = []): Column {
  const all: Stop[] = [[0, 0], [TRUE_TO_SCALE, TRUE_TO_SCALE], ...easing, ...spans.flat()];
  const bandOf = ([[top], [foot]]: Span): Band => [top, foot];
  return {
    bands: [bandOf(spans[0]), bandOf(spans[1]), bandOf(spans[2])],
    // Bands that touch share a stop.
    stops: [...new Map(all)].sort(([one], [other]) => one - other),
  };
}

/** Past either end, the nearest stretch runs on. */
function convert(stops: readonly Stop[], depth: number, from: 0 | 1, to: 0 | 1): number {
  let next = 1;
  while (next < stops.length - 1 && stops[next][from] <= depth) next++;
  const above = stops[next - 1];
  const below = stops[next];
  return lerp(above[to], below[to], (depth - above[from]) / (below[from] - above[from]));
}

export const trueDepthOf = (water: Water, scene: number): number => convert(water.column.stops, scene, 0, 1);

export const sceneDepthOf = (water: Water, trueM: number): number => convert(water.column.stops, trueM, 1, 0);

/** In scene metres, where `water.depthAt` is in true ones. */
export const bedDepthAt = (water: Water, x: number, z: number): number =>
  sceneDepthOf(water, water.depthAt(x, z));
