import { lerp } from '@/maths/scalar';
import type { Body } from './Body';
import type { Spike } from './growths';

/** The row runs between two shares of the jaw, and its teeth shrink toward the corner. */
const ROW = { from: 0.1, to: 0.88, shrink: 0.6 };
/** Pointed teeth are uneven, and the upper ones are shorter. Blades are all alike. */
const POINTS = { shortest: 0.45, upper: 0.7 };
/** As shares of a tooth's length. Fangs stand outside the other jaw, where they can be seen. */
const LEAN = { aft: 0.3, inward: 0.15, fangOutward: 0.12 };
/** A blade's radius goes by its length, and the others' by the root of it. */
const GIRTH = { blade: 0.42, point: 0.2, fang: 0.26 };

/** One side of one jaw. Only `thinning` of the ordinary teeth are kept, but every fang is. */
export function teethOf(body: Body, lower: boolean, thinning = 1): Spike[] {
  const { teeth, gape } = body.form.mouth;
  if (!teeth || !gape) return [];
  const blade = teeth.shape === 'blade';

  const tooth = (at: number, rise: number, kind: keyof typeof GIRTH): Spike => {
    const root = body.jawRim(at, lower);
    const length = Math.abs(rise);
    const outward = kind === 'fang' ? LEAN.fangOutward : -LEAN.inward;
    const x = root.x + LEAN.aft * length + (teeth.lean ?? 0) * length;
    const tip = { x, y: root.y + rise, z: root.z + length * at * outward };
    return { root, tip, radius: GIRTH[kind] * (kind === 'blade' ? length : Math.sqrt(length)) };
  };

  const count = Math.ceil(teeth.count * thinning);
  const upperRise = blade ? -1 : -POINTS.upper;
  const row = Array.from({ length: count }, (_, index) => {
    const at = lerp(ROW.from, ROW.to, (index + (lower ? 0.5 : 0)) / count);
    const unevenness = blade ? 1 : lerp(POINTS.shortest, 1, Math.abs(Math.sin(index * 2.1)));
    const length = teeth.length * unevenness * (1 - at * at * ROW.shrink);
    return tooth(at, length * (lower ? 1 : upperRise), blade ? 'blade' : 'point');
  });
  const fangs = (teeth.fangs ?? []).filter(([, rise]) => rise > 0 === lower);
  return [...row, ...fangs.map(([at, rise]) => tooth(at, rise, 'fang'))];
}
