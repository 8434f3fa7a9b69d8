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

export const finsOf = (form: Form): [FinSlot, Fin][] => Object.entries(form.fins) as [FinSlot, Fin][];

export const notchOf = (fin: Fin): number => fin.notch ?? (fin.spiny ? 0.24 : 0.025);

/** The rays of a fin, from the first (0) to the last (1). */
export function raysOf(body: Body, fin: Fin): (across: number) => Ray {
  // A fin on the belly's midline hangs down, whichever sign its angles were written with.
  const inverted = !fin.paired && fin.level[0] === -1 && fin.angle[0] > 0;
  const lengthAt = evenSpline(fin.length);
  const angleAt = evenSpline(fin.angle.map((degrees) => (inverted ? -degrees : degrees)));
  const [fromX, toX] = fin.x ?? [TAIL_BASE, TAIL_BASE];
  const [spread, roll] = [(fin.spread ?? 0) * DEGREE, (fin.roll ?? 0) * DEGREE];
  const rounding = fin.spiny || fin.fleshy || fin.rays < 5 ? 0 : CORNER_ROUNDING;
  const cornerWidth = Math.min(0.12, 2.5 / fin.rays);
  // Where the outer rays are the longest, as on a forked tail, the corner is a point and stays one.
  const [bluntFront, bluntRear] = [0, 1].map((end) =>
    smoothstep(1.25, 1, lengthAt(end) / (lengthAt(0.5) + 1e-6)),
  );

  return (across) => {
    const root = body.point(lerp(fromX, toX, across), body.turnAt(lerp(...fin.level, across)));
    root.z *= fin.paired ? 0.97 : 0;
    if (!fin.paired) root.y -= 0.3 * lerp(...fin.level, across);
    const corner = smoothstep(cornerWidth, -cornerWidth, Math.min(across, 1 - across)) * 2;
    const length =
      lengthAt(across) *
      (fin.size ?? 1) *
      (1 - rounding * corner * corner * (across < 0.5 ? bluntFront : bluntRear));
    const angle = angleAt(across);
    const sweep = (fin.curve ?? 8) * clamp(angle / 40, -1, 1);
    const at = (along: number): Point => {
      const heading = (angle + sweep * (1 - along)) * DEGREE;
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
