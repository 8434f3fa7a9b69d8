import { evenSpline, samples } from '@/maths/curves';
import { clamp, DEGREE, lerp, smoothstep } from '@/maths/scalar';
import type { Body, Point } from './Body';
import type { Fin, Finlets, FinSlot, Form } from './types';

export interface Ray {
  length: number;
  /** From the root (0) to the tip (1). */
  at: (along: number) => Point;
}

export const TAIL_BASE = 98;
/** How much of their length the outermost rays of a soft fin lose, which rounds its corners. */
const CORNER_ROUNDING = 0.13;
const FEWEST_ROUNDED_RAYS = 5;
/** A corner takes in this many rays, or this share of the fin if that is less. */
const CORNER_RAYS = 2.5;
const WIDEST_CORNER = 0.12;
/** An outer ray this many times as long as the middle one, as on a forked tail, stays a point. */
const POINTED = 1.25;
/** Roots are sunk into the body: a paired fin's to a share of its half width, and a median fin's by body units. */
const PAIRED_ROOT = 0.97;
const MEDIAN_ROOT = 0.3;
/** Degrees: how far a ray bows, and how steeply it must stand to bow that far. */
const USUAL_CURVE = 8;
const FULL_CURVE_ANGLE = 40;
/** Radians of a snaking fin's wave. */
const WAVE = { along: 7.5, across: 4 };

export const finsOf = (form: Form): [FinSlot, Fin][] => Object.entries(form.fins) as [FinSlot, Fin][];

/** Its own fins and any twin's, which share one skin. */
export const paintedFinsOf = (form: Form): [FinSlot, Fin][] =>
  finsOf({ ...form, fins: { ...form.twin?.form.fins, ...form.fins } });

export const notchOf = (fin: Fin): number => fin.notch ?? (fin.spiny ? 0.24 : 0.025);

/** The share of its length that each ray keeps, once the fin's corners are rounded. */
function roundingOf(fin: Fin, lengthAt: (across: number) => number): (across: number) => number {
  const rounding = fin.spiny || fin.fleshy || fin.rays < FEWEST_ROUNDED_RAYS ? 0 : CORNER_ROUNDING;
  const width = Math.min(WIDEST_CORNER, CORNER_RAYS / fin.rays);
  const [bluntFront, bluntRear] = [0, 1].map((end) =>
    smoothstep(POINTED, 1, lengthAt(end) / (lengthAt(0.5) + 1e-6)),
  );
  return (across) => {
    const corner = smoothstep(width, -width, Math.min(across, 1 - across)) * 2;
    return 1 - rounding * corner * corner * (across < 0.5 ? bluntFront : bluntRear);
  };
}

function rootOf(body: Body, fin: Fin, across: number): Point {
  const level = lerp(...fin.level, across);
  const root = body.point(fin.x ? lerp(...fin.x, across) : TAIL_BASE, body.turnAt(level));
  root.z *= fin.paired ? PAIRED_ROOT : 0;
  if (!fin.paired) root.y -= MEDIAN_ROOT * level;
  return root;
}

/** The rays of a fin, from the first (0) to the last (1). */
export function raysOf(body: Body, fin: Fin): (across: number) => Ray {
  // A fin on the belly's midline hangs down, whichever sign its angles were written with.
  const inverted = !fin.paired && fin.level[0] === -1 && fin.angle[0] > 0;
  const lengthAt = evenSpline(fin.length);
  const angleAt = evenSpline(fin.angle.map((degrees) => (inverted ? -degrees : degrees)));
  const [spread, roll] = [(fin.spread ?? 0) * DEGREE, (fin.roll ?? 0) * DEGREE];
  const keptAt = roundingOf(fin, lengthAt);

  return (across) => {
    const root = rootOf(body, fin, across);
    const length = lengthAt(across) * (fin.size ?? 1) * keptAt(across);
    const angle = angleAt(across);
    const sweep = (fin.curve ?? USUAL_CURVE) * clamp(angle / FULL_CURVE_ANGLE, -1, 1);
    const at = (along: number): Point => {
      const snaking = fin.wave ? fin.wave * Math.sin(WAVE.along * along + WAVE.across * across) : 0;
      const heading = (angle + sweep * (1 - along) + snaking) * DEGREE;
      const aft = Math.cos(heading) * length * along;
      const up = Math.sin(heading) * length * along;
      return {
        x: root.x + aft * Math.cos(spread),
        y: root.y + up * Math.cos(roll),
        z: root.z + aft * Math.sin(spread) + Math.abs(up) * Math.sin(roll),
      };
    };
    return { length, at };
  };
}

/** The form's `finlet`, copied along the back and the belly. */
export function finletsOf({ fins: { finlet } }: Form, { x, count }: Finlets): Fin[] {
  if (!finlet) return [];
  return samples(Math.max(count - 1, 1), (share) => lerp(...x, share)).flatMap((from) =>
    [1, -1].map((side): Fin => ({
      ...finlet,
      x: [from, from + 1.5],
      level: [side, side],
      angle: finlet.angle.map((degrees) => degrees * side),
    })),
  );
}
