import { TIERS } from '@/catalogue/tiers';
import type { Size } from '@/maths/box';
import { clamp, DEGREE, lerp } from '@/maths/scalar';
import type { Point } from './curves';

export type Variant = 'full' | 'corner';

/** Radians, clockwise from twelve o'clock. A blade is at full thickness from `start` to `end`. */
export interface BladeAngles {
  tip: number;
  start: number;
  numeral: number;
  end: number;
  tail: number;
}

/** Lengths are CSS pixels. */
export interface Layout {
  /** The outer radius of tier 1 while a blade is open. */
  radius: number;
  band: number;
  gap: number;
  /** How much an open blade grows to hold its school. */
  window: number;
  /** Type is enlarged on a large screen, and never shrunk. */
  typeScale: number;
  /** Set when the blades are stacked, and so decide the box's height. */
  stackHeight?: number;
  point: (radius: number, angle: number) => Point;
  /** `rank` runs from 0 for the outermost blade to 1 for the innermost. */
  angles: (rank: number, radius: number, openness: number) => BladeAngles;
}

const STACKS_BELOW: Record<Variant, number> = { full: 700, corner: 356 };
/** Labels and fish keep this far inside the box. */
const MARGIN = 20;

const VORTEX = {
  radius: 620,
  band: 46,
  gap: 4,
  window: 62,
  largestScale: 1.4,
  leastCrown: 36,
  eyeAboveFloor: 130,
  /** From this width the eye moves right, which leaves a column for the page's text. */
  offCentreFrom: 1000,
  offCentreShare: 0.645,
  offCentreLeast: 826,
  labelRoom: 240,
  curlFrom: 56 * DEGREE,
  tail: 262 * DEGREE,
};
/** Degrees, for the outermost and the innermost blade. */
const VORTEX_SPANS = { lead: [34, 88], taper: [32, 74], trail: [30, 58] } as const;

const CORNER = {
  radius: 900,
  band: 42,
  gap: 2,
  window: 46,
  labelRoom: 172,
  nameRoom: 168,
  taper: 190,
  leastTaper: 90,
  foot: 22,
};
const STACK = { radius: 1150, band: 56, gap: 4, window: 62, crown: 8, foot: 64, taper: 104 };

const circleAbout =
  (centreX: number, centreY: number): Layout['point'] =>
  (radius, angle) => [centreX + radius * Math.sin(angle), centreY - radius * Math.cos(angle)];

/** The angle at which a circle is `offset` to the right of its centre. */
const angleAt = (offset: number, radius: number): number => Math.asin(clamp(offset / radius, -1, 1));

/** Concentric across the top, then curling into the eye. One factor curls them all, so they never cross. */
function vortex({ width, height }: Size): Layout {
  const scale = clamp(Math.min(width / 1280, height / 800), 1, VORTEX.largestScale);
  const radius = VORTEX.radius * scale;
  const offCentre = Math.max(
    width * VORTEX.offCentreShare,
    Math.min(VORTEX.offCentreLeast, width - VORTEX.labelRoom),
  );
  const centreX = width > VORTEX.offCentreFrom ? offCentre : width / 2;
  const centreY = Math.max(height - VORTEX.eyeAboveFloor * scale, radius + VORTEX.leastCrown);
  const onCircle = circleAbout(centreX, centreY);
  const curl = (angle: number): number => Math.exp(-0.42 * Math.max(0, angle - VORTEX.curlFrom) ** 1.9);
  const span = ([outermost, innermost]: readonly number[], share: number): number =>
    lerp(outermost, innermost, share) * DEGREE;
  return {
    radius,
    band: VORTEX.band * scale,
    gap: VORTEX.gap,
    window: VORTEX.window * scale,
    typeScale: Math.sqrt(scale),
    point: (distance, angle) => onCircle(distance * curl(angle), angle),
    angles(rank, middle) {
      const floor = Math.acos(clamp((centreY - height + 2 * MARGIN) / middle, -1, 1));
      const left = angleAt(centreX - 2 * MARGIN, middle);
      const right = angleAt(width - centreX - 2 * MARGIN, middle);
      const start = -Math.min(span(VORTEX_SPANS.lead, rank ** 1.5), floor, left);
      const end = Math.min(span(VORTEX_SPANS.trail, rank ** 1.5), floor, right);
      return { tip: start - span(VORTEX_SPANS.taper, rank), start, numeral: 0, end, tail: VORTEX.tail };
    },
  };
}

const thicknessOf = ({ band, gap, window }: Pick<Layout, 'band' | 'gap' | 'window'>): number =>
  TIERS.length * (band + gap) + window;

/** Shallow arcs that rest on the box's floor and run off its right edge. */
function corner({ width, height }: Size): Layout {
  const { radius, band, gap, window } = CORNER;
  const centreX = width - CORNER.labelRoom;
  const crown = Math.max(2, height - thicknessOf(CORNER) - CORNER.foot);
  // On a phone the tips run off the left edge too.
  const farthestTip = CORNER.nameRoom + clamp(centreX - 4 - CORNER.nameRoom, CORNER.leastTaper, CORNER.taper);
  return {
    radius,
    band,
    gap,
    window,
    typeScale: 1,
    point: circleAbout(centreX, crown + radius),
    angles(rank, middle, openness) {
      // The outer blades are the shortest, so the tips trace a curve that leans away from the tank.
      const reach = lerp(0.84, 1, Math.max(Math.sin((rank * Math.PI) / 2), openness));
      return {
        tip: angleAt(-farthestTip * reach, middle - band),
        start: angleAt(-CORNER.nameRoom * reach, middle),
        numeral: 0,
        end: angleAt(CORNER.labelRoom - MARGIN / 2, middle),
        tail: 120 * DEGREE,
      };
    },
  };
}

/** For phones: a tall stack whose tips ride an arc. */
function stack({ width }: Size): Layout {
  const { band, gap, window } = STACK;
  const radius = STACK.radius * Math.max(1, width / 375) ** 2;
  const centreX = width * 0.8;
  return {
    radius,
    band,
    gap,
    window,
    typeScale: 1,
    stackHeight: STACK.crown + thicknessOf(STACK) + STACK.foot,
    point: circleAbout(centreX, STACK.crown + radius),
    angles(rank, middle, openness) {
      const closedX = width * lerp(0.25, 0.38, (2 * rank - 1) ** 2);
      const start = angleAt(lerp(closedX, MARGIN, openness) - centreX, middle);
      return {
        tip: start - STACK.taper / middle,
        start,
        numeral: start + lerp(-8, 22, openness) / middle,
        end: angleAt(width - centreX - MARGIN / 2, middle),
        tail: 60 * DEGREE,
      };
    },
  };
}

export function layoutFor(variant: Variant, box: Size): Layout {
  if (box.width < STACKS_BELOW[variant]) return stack(box);
  return variant === 'full' ? vortex(box) : corner(box);
}
