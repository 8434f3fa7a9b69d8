import { SPECIES_PER_TIER } from '@/catalogue/tiers';
import { samples } from '@/maths/curves';
import { clamp, DEGREE, lerp, smoothstep } from '@/maths/scalar';
import { linePath, type Point, ribbonPath } from './curves';
import type { BladeAngles, Layout } from './layouts';

/** One blade at one moment, as SVG paths and transforms in the pixels of the spiral's box. */
export interface BladeShape {
  skin: string;
  edge: string;
  window: string;
  nameLine: string;
  factsLine: string;
  numeral: Point;
  /** The heights between which the blade's tone sinks into the dark. */
  toneSpan: readonly [top: number, bottom: number];
  school: string[];
  schoolOpacity: number;
}

interface Blade extends BladeAngles {
  inner: number;
  outer: number;
  openness: number;
}

const NUMERAL_CLEARANCE = 24;
const WINDOW_LIP = 3;
/** How far past the last fish the window runs before it closes. */
const WINDOW_RUN_OUT = 260;
/** The school swims this far forward as its blade opens. */
const SWIM_IN = 24;
const SHORTEST_TONE = 520;

/** The share of its full thickness that a blade has at an angle. */
function fullness({ tip, start, end, tail }: Blade, angle: number): number {
  if (angle < start) return Math.sin((clamp((angle - tip) / (start - tip)) * Math.PI) / 2);
  return 1 - 0.92 * smoothstep(end, lerp(end, tail, 0.62), angle);
}

/** The tip tapers toward the inner side, and the tail toward the middle. */
function rimRadius(blade: Blade, angle: number, side: 'inner' | 'outer'): number {
  const spine = lerp(blade.inner, blade.outer, angle < blade.start ? 0.15 : 0.5);
  return lerp(spine, blade[side], fullness(blade, angle));
}

function rim(layout: Layout, blade: Blade, side: 'inner' | 'outer'): Point[] {
  return samples(140, (share) => {
    const angle = lerp(blade.tip, blade.tail, share ** 1.5);
    return layout.point(rimRadius(blade, angle, side), angle);
  });
}

/** A lens cut into the open blade. */
function windowPath(layout: Layout, blade: Blade): string {
  const nose = lerp(blade.start, blade.tip, 0.7);
  const rear = blade.end + WINDOW_RUN_OUT / blade.outer;
  const lip = (depth: number): Point[] =>
    samples(90, (share) => {
      const angle = lerp(nose, rear, share);
      const inside = Math.min(1, (angle - nose) / (blade.start - nose), (rear - angle) / (rear - blade.end));
      const drop = depth * (1 - (1 - inside) ** 2) * fullness(blade, angle);
      return layout.point(rimRadius(blade, angle, 'outer') - WINDOW_LIP - drop, angle);
    });
  return ribbonPath(lip(0), lip(layout.window * blade.openness));
}

/** Two staggered lanes. Each transform centres a fish that is 100 long. */
function school(layout: Layout, { start, end, outer, openness }: Blade): string[] {
  const lane = outer - WINDOW_LIP - (layout.window * openness) / 2;
  const pitch = ((end - start) * lane) / (SPECIES_PER_TIER + 1);
  const length = Math.min(layout.window * 0.86, 2 * pitch - 4);
  return Array.from({ length: SPECIES_PER_TIER }, (_, place) => {
    const angle = start + ((place + 1) * pitch - SWIM_IN * (1 - openness)) / lane;
    const [x, y] = layout.point(lane + layout.window * (place % 2 ? -0.21 : 0.21), angle);
    return `translate(${x} ${y}) rotate(${angle / DEGREE}) scale(${length / 100})`;
  });
}

/** Labels hang off the numeral: on either side of it, or one above the other in a stack. */
function labels(layout: Layout, blade: Blade): Pick<BladeShape, 'nameLine' | 'factsLine' | 'numeral'> {
  const middle = blade.inner + layout.band / 2;
  const clear = (NUMERAL_CLEARANCE * layout.typeScale) / middle;
  const arc = (rise: number, from: number, to: number): string =>
    linePath(samples(32, (share) => layout.point(middle + rise, lerp(from, to, share))));
  const numeral = layout.point(middle, blade.numeral);
  const after = blade.numeral + clear;
  return layout.stackHeight
    ? { numeral, nameLine: arc(3, after, blade.end), factsLine: arc(-16, after, blade.end) }
    : { numeral, nameLine: arc(-5, -90 * DEGREE, -clear), factsLine: arc(-5, after, 75 * DEGREE) };
}

function shapeOf(layout: Layout, blade: Blade): BladeShape {
  const edge = rim(layout, blade, 'outer');
  const [, crown] = layout.point(blade.outer, 0);
  return {
    ...labels(layout, blade),
    skin: ribbonPath(edge, rim(layout, blade, 'inner')),
    edge: linePath(edge),
    window: blade.openness > 0 ? windowPath(layout, blade) : '',
    toneSpan: [crown, crown + Math.max(blade.outer * 1.1, SHORTEST_TONE)],
    school: blade.openness > 0 ? school(layout, blade) : [],
    schoolOpacity: smoothstep(0.55, 1, blade.openness),
  };
}

/** An opening blade lifts the ones outside it, and the innermost edge never moves. */
export function bladeShapes(layout: Layout, opennesses: readonly number[]): BladeShape[] {
  const lift = opennesses.reduce((total, openness) => total + openness, 0);
  let outer = layout.radius - layout.window * (1 - lift);
  return opennesses.map((openness, index) => {
    const inner = outer - layout.band - layout.window * openness;
    const angles = layout.angles(index / (opennesses.length - 1), (inner + outer) / 2, openness);
    const shape = shapeOf(layout, { ...angles, inner, outer, openness });
    outer = inner - layout.gap;
    return shape;
  });
}
