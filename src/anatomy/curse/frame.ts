// Backbones that have gone the wrong way, or two ways.
import { samples, splineThrough } from '@/maths/curves';
import { clamp, DEGREE, lerp } from '@/maths/scalar';
import { Body } from '../Body';
import { finsOf } from '../finShape';
import type { Form, Pair } from '../types';
import { tendril } from '../vocabulary';
import { arc, BONE, depthOf, grown, reachOf, reshaped } from './parts';

/** A twin is this much narrower, so that it lies inside the body until they part. */
const TWIN_WIDTH = 0.93;

const stationsIn = ([from, to]: Pair, count: number): number[] =>
  samples(count, (share) => lerp(from, to, share));

const lifted = (form: Form, stations: number[], liftAt: (x: number) => number, width = 1): Form =>
  reshaped(form, stations, (x, [back, belly, halfWidth]) => [
    back + liftAt(x),
    belly + liftAt(x),
    halfWidth * width,
  ]);

/** Its back is wrenched up and down, and a ridge of thorns has come through it. */
export function kink(form: Form): Form {
  const from = Math.max(form.gill.x, 18);
  const height = 6.5;
  const liftAt = splineThrough(
    [0, 1, -0.75, 0.55, 0].map((lift, key) => [lerp(from, 100, key / 4), lift * height]),
  );
  const bent = lifted(form, stationsIn([from, 100], 8), (x) => (x > from ? liftAt(x) : 0));
  const reach = reachOf(form);
  const thorns = samples(8, (share) => {
    const x = lerp(from + 6, 88, share);
    const length = reach * (0.3 + 0.45 * clamp(liftAt(x) / height));
    return tendril(
      { ...BONE, at: [x, 0.9], radius: [0.055 * reach, 0.03 * reach, 0.02], single: true },
      ...arc(length, 92, 55, 0, 2),
    );
  });
  return grown(bent, thorns);
}

/** The body forks at its waist, and each half has a tail. */
export function twoTails(form: Form): Form {
  const depth = depthOf(form);
  const span: Pair = [lerp(45, 62, clamp(depth / 40)), 100];
  const run = span[1] - span[0];
  function fork(lift: number, width: number): Form {
    const bent = lifted(form, stationsIn(span, 5), (x) => lift * clamp((x - span[0]) / run) ** 1.8, width);
    const turn = Math.atan((1.4 * lift) / run) / DEGREE;
    const fins = finsOf(form).map(([slot, fin]) => [
      slot,
      slot.startsWith('tail') ? { ...fin, angle: fin.angle.map((degrees) => degrees + turn) } : fin,
    ]);
    return { ...bent, fins: Object.fromEntries(fins) as Form['fins'] };
  }
  const apart = Math.min(16 + 0.4 * depth, 27);
  const [upper, lower] = [fork(0.62 * apart, 1), fork(-0.5 * apart, TWIN_WIDTH)];
  // The lower half takes the fins of the belly with it.
  const isLower = (slot: string): boolean => slot.startsWith('anal');
  const share = (half: Form, takes: (slot: string) => boolean): Form['fins'] =>
    Object.fromEntries(finsOf(half).filter(([slot]) => slot.startsWith('tail') || takes(slot)));
  const twin = { ...lower, fins: share(lower, isLower), attachments: [], extraEyes: [] };
  return { ...upper, fins: share(upper, (slot) => !isLower(slot)), twin: { form: twin, span } };
}

/** A second head rears from its shoulders. */
export function twoHeads(form: Form): Form {
  const { eye, mouth, gill } = form;
  const span: Pair = [0, Math.min(gill.x + 22, 55)];
  const rise = 7 + 1.7 * new Body(form).ringAt(0.7 * gill.x).halfDepth;
  // The head itself is lifted nearly whole, so that it keeps its shape.
  const liftAt = splineThrough([
    [0, 1.3 * rise],
    [0.8 * gill.x, 0.9 * rise],
    [span[1], 0],
    [100, 0],
  ]);
  const head: Form = {
    ...lifted(form, stationsIn([gill.x, span[1]], 3), liftAt, TWIN_WIDTH),
    eye: { ...eye, y: eye.y + liftAt(eye.x) },
    mouth: { ...mouth, corner: [mouth.corner[0], mouth.corner[1] + liftAt(mouth.corner[0])] },
    fins: {},
    attachments: form.attachments.filter((part) => 'at' in part && part.at[0] < gill.x),
    extraEyes: [],
  };
  return { ...form, twin: { form: head, span } };
}
