// Flesh that is simply not there. What shows is clean and dry, and lit from within.
import { samples } from '@/maths/curves';
import { lerp, smoothstep } from '@/maths/scalar';
import { Body, type Point } from '../Body';
import { finsOf } from '../finShape';
import type { Fin, Form, Offset, Pair, Tendril } from '../types';
import { bars, tendril, wash } from '../vocabulary';
import { BONE, depthOf, EMBER, grown, reshaped, WITCHLIGHT } from './parts';

/** Body units over which the flesh falls away, and the least base that a fin may be left with. */
const EDGE = 4;
const SHORTEST_FIN = 7;

const stationsOf = ([from, to]: Pair): number[] => [from, from + EDGE, (from + to) / 2, to - EDGE, to];
const bareAt = ([from, to]: Pair, x: number): number =>
  smoothstep(from, from + EDGE, x) * smoothstep(to, to - EDGE, x);

/** Fins keep the longer part of their base that is clear of the gap, or are lost with it. */
function finsClearOf(form: Form, [from, to]: Pair, isExposed: (fin: Fin) => boolean): Form['fins'] {
  const kept = finsOf(form).flatMap(([slot, fin]): [string, Fin][] => {
    if (!fin.x || slot === 'tail' || !isExposed(fin) || fin.x[1] <= from || fin.x[0] >= to)
      return [[slot, fin]];
    const x: Pair = from - fin.x[0] > fin.x[1] - to ? [fin.x[0], from] : [to, fin.x[1]];
    return x[1] - x[0] < SHORTEST_FIN ? [] : [[slot, { ...fin, x }]];
  });
  return Object.fromEntries(kept);
}

function boneThrough([root, ...rest]: Point[], radius: number[], single: boolean): Tendril {
  const path = rest.map(({ x, y, z }): Offset => [x - root.x, y - root.y, z - root.z]);
  return tendril({ ...BONE, at: [root.x, 0], root, radius, single, bears: true }, ...path);
}

/** Its belly is an open cage of ribs, with a light hung in it. */
export function ribs(form: Form): Form {
  const whole = new Body(form);
  const gap: Pair = [form.gill.x + 2, Math.min(form.gill.x + 42, 76)];
  const hollow = reshaped(form, stationsOf(gap), (x, [back, belly, halfWidth]) => {
    const bare = bareAt(gap, x);
    return [back, lerp(belly, back, 0.58 * bare), halfWidth * (1 - 0.15 * bare)];
  });
  const girth = 0.42 + 0.012 * depthOf(form);
  const cage = samples(6, (share) => {
    const x = lerp(gap[0] + EDGE, gap[1] - EDGE - 3, share);
    const points = samples(4, (down) => {
      const point = whole.point(x + 3.5 * Math.sin(2.4 * down), lerp(0.4, -0.88, down));
      return { ...point, z: point.z * (down ? 1 : 0.7) };
    });
    return boneThrough(points, [girth, 1.1 * girth, 0.9 * girth, 0.25 * girth], false);
  });
  const middle = (gap[0] + gap[1]) / 2;
  const { halfDepth, halfWidth } = whole.ringAt(middle);
  const bulb = { radius: Math.min(0.3 * halfDepth, 0.65 * halfWidth), color: WITCHLIGHT };
  const heart = tendril(
    { at: [middle, -1], radius: [0.5, 0.2], color: EMBER, single: true, flutter: 0, bulb },
    [0, -0.5 * halfDepth, 0],
  );
  const marks = [
    ...form.marks,
    wash(EMBER, { x: gap, level: [-2, -0.8], fade: 0.2, opacity: 0.8, glow: 0.5 }),
  ];
  const fins = finsClearOf(form, gap, ({ level }) => level[0] < -0.8);
  return grown({ ...hollow, marks, fins }, [...cage, heart]);
}

/** Between its waist and its tail there is only the backbone, whose spines keep the outline that it had. */
export function bareSpine(form: Form): Form {
  const whole = new Body(form);
  const gap: Pair = [Math.max(55, form.gill.x + 22), 97];
  const core = 0.7 + 0.025 * depthOf(form);
  const gaunt = reshaped(form, stationsOf(gap), (x, [back, belly, halfWidth]) => {
    const [bare, middle] = [bareAt(gap, x), (back + belly) / 2];
    return [lerp(back, middle + core, bare), lerp(belly, middle - core, bare), lerp(halfWidth, core, bare)];
  });
  const spines = samples(7, (share) => lerp(gap[0] + EDGE, gap[1] - EDGE - 3, share)).flatMap((x) => {
    const { middle, halfDepth } = whole.ringAt(x);
    const height = 1.15 * halfDepth + 2.5;
    return [1, -1].map((way) =>
      boneThrough(
        samples(2, (out) => ({ x: x + 0.5 * height * out ** 1.8, y: middle + way * height * out, z: 0 })),
        [0.6 * core, 0.42 * core, 0.05],
        true,
      ),
    );
  });
  const bared: Pair = [gap[0] + EDGE - 1, gap[1] - EDGE + 1];
  const marks = [
    ...form.marks,
    wash(EMBER, { x: [gap[0], gap[1]], opacity: 0.85, glow: 0.6 }),
    wash(BONE.color, { x: bared, glow: BONE.glow }),
    bars('#40202e', { x: bared, spacing: 4, width: 0.6 }),
  ];
  const attachments = form.attachments.filter((part) => !('x' in part) || part.x[1] < gap[0]);
  return grown({ ...gaunt, marks, attachments, fins: finsClearOf(form, gap, () => true) }, spines);
}
