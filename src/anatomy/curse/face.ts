import { samples } from '@/maths/curves';
import { clamp, lerp } from '@/maths/scalar';
import { Body } from '../Body';
import type { ExtraEye, Form } from '../types';
import { tendril } from '../vocabulary';
import { arc, BONE, branch, GHOSTLY, grown, reachOf } from './parts';

/** Over one wing: x, level, and radius as a share of the half span. */
const ON_WINGS = [
  [42, 0.62, 0.11],
  [32, 0.86, 0.075],
  [57, 0.8, 0.075],
  [22, 0.9, 0.04],
  [70, 0.8, 0.04],
];

/** A wandering row down the flank, in which each is as large as the body there has room for. */
function alongFlank(body: Body): ExtraEye[] {
  const { eye, gill, silhouette, flatfish } = body.form;
  const fromAbove = silhouette === 'above' && !flatfish;
  const row: ExtraEye[] = [];
  for (let x = Math.max(eye.x + 2 * eye.radius + 4, 0.7 * gill.x); x < 82 && row.length < 7;) {
    const { halfDepth, halfWidth } = body.ringAt(x);
    const room = fromAbove ? 0.26 * halfWidth : Math.min(0.66 * halfDepth, 2.7 + 0.18 * halfDepth);
    if (room < 0.9) break;
    const index = row.length;
    const radius = room * [0.8, 1.15, 0.7, 1, 0.65, 0.85, 0.6][index];
    const spread = clamp(0.8 - (1.3 * room) / halfDepth);
    const level = fromAbove ? 0.8 : 0.1 + spread * [0.7, 0.35, -0.7, 0.6, -0.6, 0.3, -0.3][index];
    row.push({ at: [x, level], radius });
    x += Math.max(room * lerp(3.1, 1.8, spread), 6.5);
  }
  return row;
}

/** Eyes open all down its flanks, or over its wings. */
export function eyes(form: Form): Form {
  const body = new Body(form);
  const extraEyes = form.wings
    ? ON_WINGS.map(([x, level, size]): ExtraEye => ({ at: [x, level], radius: size * body.reach }))
    : alongFlank(body);
  return { ...form, extraEyes };
}

/** More eyes, on stalks, like a snail's. */
export function stalks(form: Form): Form {
  const reach = reachOf(form);
  const stems = samples(3, (share, index) =>
    tendril(
      {
        color: GHOSTLY.color,
        at: [lerp(0.3, 1, share) * form.gill.x, 0.97],
        radius: [0.075, 0.035, 0.03, 0.05].map((girth) => girth * reach),
        single: true,
        flutter: 0,
        eye: reach * [0.12, 0.17, 0.11, 0.14][index],
      },
      ...arc(reach * [0.75, 1.15, 0.6, 1.2][index], lerp(120, 55, share), lerp(175, 105, share), 0, 4),
    ),
  );
  return grown(form, stems);
}

/** The lower jaw has come apart into toothed prongs, which hang open under what is left of it. */
export function splitJaw(form: Form): Form {
  const { mouth, gill } = form;
  const body = new Body(form);
  const length = clamp(0.85 * gill.x, 15, 25);
  const girth = Math.min(0.085 * length, 0.4 * body.ringAt(0.6 * gill.x).halfDepth);
  const hinge = Math.max(mouth.corner[0], 0.55 * gill.x);
  const prongs = [
    { size: 1, heading: 232, splay: 0.2, x: hinge },
    { size: 0.8, heading: 278, splay: 0.4, x: hinge + 0.12 * length },
  ].flatMap(({ size, heading, splay, x }) => {
    const prong = tendril(
      { at: [x, -0.55], radius: [1.2 * girth, girth, 0.7 * girth, 0.1], flutter: 0 },
      ...arc(size * length, heading, heading - 62, splay),
    );
    const fangs = samples(3, (share) => {
      const pointing = heading - 80 - 55 * share;
      return branch(form, prong, lerp(0.38, 0.95, share), {
        ...BONE,
        radius: [0.03 * length, 0.02],
        path: arc(size * length * lerp(0.2, 0.3, share), pointing, pointing - 25, 0, 2),
      });
    });
    return [prong, ...fangs];
  });
  const jaw = mouth.corner[0] - body.mouthStart;
  const teeth = {
    count: 7,
    ...mouth.teeth,
    length: Math.max(mouth.teeth?.length ?? 0, Math.min(0.2 * jaw, 2.6)),
  };
  const gape = mouth.gape && Math.max(mouth.gape, Math.min(0.36 * jaw, 5));
  return grown({ ...form, mouth: { ...mouth, gape, teeth } }, prongs);
}
