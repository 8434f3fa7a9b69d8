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
  /** How far the pointer has raised it, if it is not open. */
  lift: number;
  /** How deep its window is. */
  depth: number;
}

const NUMERAL_CLEARANCE = 24;
const WINDOW_LIP = 3;
/** How far past the last fish the window runs before it closes. */
const WINDOW_RUN_OUT = 260;
/** The school swims this far forward as its blade opens. */
const SWIM_IN = 24;
const SHORTEST_TONE = 520;
/** A blade under the pointer rises by `height`, and its words sink into the lowest `label` of it to make room for its school. */
const LIFT = { height: 8, label: 22 };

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
  return ribbonPath(lip(0), lip(blade.depth));
}

/** One lane or two, whichever makes the fish larger. Each transform centres a fish that is 100 long. */
function school(layout: Layout, { start, end, outer, openness, lift, depth }: Blade): string[] {
  const lane = outer - WINDOW_LIP - depth / 2;
  const pitch = ((end - start) * lane) / (SPECIES_PER_TIER + 1);
  const inOneLane = Math.min(0.9 * pitch, 1.6 * depth);
  const inTwo = Math.min(0.86 * depth, 2 * pitch - 4);
  const [length, stagger] = inOneLane > inTwo ? [inOneLane, 0] : [inTwo, 0.21 * depth];
  return Array.from({ length: SPECIES_PER_TIER }, (_, place) => {
    const angle = start + ((place + 1) * pitch - SWIM_IN * (1 - openness - lift)) / lane;
    const [x, y] = layout.point(lane + (place % 2 ? -stagger : stagger), angle);
    return `translate(${x} ${y}) rotate(${angle / DEGREE}) scale(${length / 100})`;
  });
}

/** Labels hang off the numeral: on either side of it, or one above the other in a stack. */
function labels(layout: Layout, blade: Blade): Pick<BladeShape, 'nameLine' | 'factsLine' | 'numeral'> {
  const middle = blade.inner + lerp(layout.band, LIFT.label * layout.typeScale, blade.lift) / 2;
  const clear = (NUMERAL_CLEARANCE * layout.typeScale) / middle;
  const arc = (rise: number, from: number, to: number): string =>
    linePath(samples(32, (share) => layout.point(middle + rise, lerp(from, to, share))));
  const numeral = layout.point(middle, blade.numeral);
  const after = blade.numeral + clear;
  return layout.stackHeight
    ? {
        numeral,
        nameLine: arc(lerp(3, -5, blade.lift), after, blade.end),
        factsLine: arc(-16, after, blade.end),
      }
    : { numeral, nameLine: arc(-5, -90 * DEGREE, -clear), factsLine: arc(-5, after, 75 * DEGREE) };
}

function shapeOf(layout: Layout, blade: Blade): BladeShape {
  const edge = rim(layout, blade, 'outer');
  const [, crown] = layout.point(blade.outer, 0);
  return {
    ...labels(layout, blade),
    skin: ribbonPath(edge, rim(layout, blade, 'inner')),
    edge: linePath(edge),
    window: blade.depth > 0 ? windowPath(layout, blade) : '',
    toneSpan: [crown, crown + Math.max(blade.outer * 1.1, SHORTEST_TONE)],
    school: blade.depth > 0 ? school(layout, blade) : [],
    schoolOpacity: smoothstep(0.55, 1, blade.openness + blade.lift),
  };
}

/**
 * An opening blade raises the ones outside it, and the innermost edge never moves. One that is only hovered moves no other,
 * or the blade that the pointer is on its way to would slide from under it.
 */
export function bladeShapes(
  layout: Layout,
  opennesses: readonly number[],
  hovers: readonly number[],
): BladeShape[] {
  const opened = opennesses.reduce((total, openness) => total + openness, 0);
  const liftedDepth = layout.band + LIFT.height - LIFT.label * layout.typeScale - WINDOW_LIP;
  let resting = layout.radius - layout.window * (1 - opened);
  return opennesses.map((openness, index) => {
    const lift = hovers[index] * (1 - openness);
    const inner = resting - layout.band - layout.window * openness;
    const angles = layout.angles(index / (opennesses.length - 1), (inner + resting) / 2, openness);
    const outer = resting + LIFT.height * lift;
    const depth = layout.window * openness + liftedDepth * lift;
    resting = inner - layout.gap;
    return shapeOf(layout, { ...angles, inner, outer, openness, lift, depth });
  });
}
