// Where things stand in a section through a water. Depth is to the scene's scale, as on the echo sounder, and the lies are evenly spaced.
import { GLYPHS, type Glyph } from '@/chart/lies/glyphs';
import { LIE_LOOKS } from '@/chart/lies/looks';
import { clamp, GOLDEN_RATIO, lerp, smoothstep } from '@/maths/scalar';
import { bedDepthAt } from '@/waters/column';
import type { Lie, Water } from '@/waters/types';

/** In the drawing's units. The scale has the `margin` on the left. */
export const PLATE = { width: 400, height: 220, surface: 34, foot: 204, margin: 66 };

/** Left clear on the right, where the plate's corner rounds. */
const EDGE = 8;
const BED_STEP = 4;
/** Between two lies, the share of the real ground's rise and fall that is drawn. All of it would be a row of spikes. */
const RELIEF = 0.3;
/** At most this many engravings to a lie, no smaller than this, and no larger when there are several or one. */
const ENGRAVINGS = { most: 5, least: 9, several: 40, alone: 24 };

export interface Section {
  /** From west to east. */
  lies: Lie[];
  /** The width that each lie has. */
  slot: number;
  xOf: (lie: Lie) => number;
  yOf: (sceneDepth: number) => number;
  bedAt: (x: number) => number;
}

export function sectionOf(water: Water): Section {
  const lies = water.lies.toSorted((one, other) => one.x - other.x);
  const slot = (PLATE.width - PLATE.margin - EDGE) / lies.length;
  const yOf = (depth: number): number => lerp(PLATE.surface, PLATE.foot, depth / water.column.bands[2][1]);

  function bedAt(x: number): number {
    const place = clamp((x - PLATE.margin) / slot - 0.5, 0, lies.length - 1);
    const [from, to] = [lies[Math.floor(place)], lies[Math.ceil(place)]];
    const share = smoothstep(0.18, 0.82, place % 1);
    const groundAt = (way: number): number =>
      bedDepthAt(water, lerp(from.x, to.x, way), lerp(from.z, to.z, way));
    const even = lerp(groundAt(0), groundAt(1), share);
    return yOf(lerp(even, groundAt(0.5), RELIEF * Math.sin(Math.PI * share) ** 2));
  }

  return { lies, slot, yOf, bedAt, xOf: (lie) => PLATE.margin + (lies.indexOf(lie) + 0.5) * slot };
}

/** The line of the bed, from edge to edge. */
export const bedPathOf = ({ bedAt }: Section): string =>
  Array.from({ length: PLATE.width / BED_STEP + 1 }, (_, step) => step * BED_STEP)
    .map((x) => `${x === 0 ? 'M' : 'L'}${x} ${bedAt(x).toFixed(1)}`)
    .join('');

export interface Engraving extends Glyph {
  transform: string;
}

/** What the chart shows of a lie from the side, thinned to fit its slot. */
export function engravingsOf({ slot, xOf, yOf, bedAt }: Section, lie: Lie): Engraving[] {
  const {
    side: [glyph, crop, metres],
    from,
  } = LIE_LOOKS[lie.id];
  const count = Math.min(crop, ENGRAVINGS.most);
  const isTall = glyph === 'chain' || glyph === 'tower';
  const largest = isTall ? PLATE.height : count === 1 ? ENGRAVINGS.alone : ENGRAVINGS.several;
  const size = clamp(yOf(metres) - yOf(0), ENGRAVINGS.least, largest);
  return Array.from({ length: count }, (_, index) => {
    const chance = (index * GOLDEN_RATIO) % 1;
    const x = xOf(lie) + 0.72 * slot * ((index + 0.5) / count - 0.5);
    const bed = bedAt(x) + 1;
    const scale = (Math.min(size, bed - PLATE.surface) * (1 - 0.4 * chance)) / 100;
    const y = from === 'surface' ? PLATE.surface : from ? lerp(PLATE.surface, bed, 0.4 + 0.35 * chance) : bed;
    return {
      ...GLYPHS[glyph],
      transform: `translate(${x} ${y}) scale(${scale} ${from === 'surface' ? -scale : scale})`,
    };
  });
}
