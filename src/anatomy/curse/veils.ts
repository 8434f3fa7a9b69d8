import { samples, evenSpline } from '@/maths/curves';
import { clamp, lerp } from '@/maths/scalar';
import { finsOf } from '../finShape';
import type { Fin, Form } from '../types';
import { EMBER, GHOSTLY, reachOf } from './parts';

/** As shares of a growth's reach: how much longer each fin trails. */
const TRAIL = { tail: 2, paired: 1.1, median: 1.45 };

const breadthOf = ({ x }: Fin): number => (x ? Math.abs(x[1] - x[0]) : 0);
const stripsOf = (fin: Fin): number =>
  fin.paired ? 4 : Math.round(clamp(breadthOf(fin) / 5, fin.x ? 4 : 7, 11));

/** Every cursed fish's membranes are a little torn, and smoulder at their edges. */
export const fray = (form: Form): Form => ({
  ...form,
  fins: Object.fromEntries(
    finsOf(form).map(([slot, fin]) => [
      slot,
      fin.fleshy || slot === 'finlet'
        ? fin
        : { ...fin, tatters: { strips: stripsOf(fin), depth: 0.26, color: EMBER } },
    ]),
  ),
});

function veilOf(fin: Fin, trail: number, isTail: boolean): Fin {
  const lengthAt = evenSpline(fin.length);
  const keys = Math.max(fin.length.length - 1, 4);
  // The front of a fin keeps near its own shape, by which the species is known.
  const gain = (across: number): number => (isTail ? 1 : lerp(0.35, 1, across));
  return {
    ...fin,
    length: samples(keys, (across) => lengthAt(across) * (fin.size ?? 1) + trail * gain(across)),
    size: 1,
    angle: fin.angle.map((degrees) => degrees * (isTail ? 0.55 : 0.8)),
    curve: 30,
    wave: 6,
    tatters: { strips: stripsOf(fin), depth: 0.78, color: EMBER },
    tip: GHOSTLY.tip,
    glow: 0.25,
    opacity: 0.75,
    flutter: 2.5,
    fleshy: undefined,
  };
}

/** Its fins trail in long rags. A solid fin stays as it is, and the rags stream from it. */
export function veils(form: Form): Form {
  const fins = finsOf(form).flatMap(([slot, fin]): [string, Fin][] => {
    if (slot === 'finlet') return [[slot, fin]];
    const isTail = slot === 'tail';
    const veil = veilOf(
      fin,
      reachOf(form) * TRAIL[isTail ? 'tail' : fin.paired ? 'paired' : 'median'],
      isTail,
    );
    if (!fin.fleshy) return [[slot, veil]];
    return [
      [`${slot}Veil`, { ...veil, color: GHOSTLY.color, marks: [], rays: 12 }],
      [slot, fin],
    ];
  });
  return { ...form, fins: Object.fromEntries(fins) };
}
