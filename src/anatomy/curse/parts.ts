// What the deformities are made with.
import { samples } from '@/maths/curves';
import { DEGREE } from '@/maths/scalar';
import { Body } from '../Body';
import { tendrilSpine } from '../growths';
import type { Attachment, Form, Offset, Tendril } from '../types';

export const EMBER = '#ff6f9c';
/** A light burns out to white, so it starts from a deeper colour. */
export const WITCHLIGHT = '#ff3f74';
export const BONE = { color: '#c9bcb0', glow: 0.14, flutter: 0 };
/** Dark where it leaves the skin, and alight at its end. */
export const GHOSTLY = { color: '#6a4562', tip: '#ffa8c4', glow: 0.8 };

export const depthOf = (form: Form): number => 2 * new Body(form).ringAt(40).halfDepth;

/** How far a growth stands out, in body units. An eel's is long for its depth, or it would not be seen. */
export const reachOf = (form: Form): number => Math.min(12 + 0.42 * depthOf(form), 32);

export const grown = (form: Form, parts: readonly Attachment[]): Form => ({
  ...form,
  attachments: [...form.attachments, ...parts],
});

/** A path that leaves at one angle and ends at another, in degrees from aft. `splay` is its sideways share. */
export function arc(length: number, from: number, to: number, splay = 0, steps = 3): Offset[] {
  let [x, y] = [0, 0];
  return samples(steps - 1, (share, step) => {
    const heading = (from + (to - from) * share) * DEGREE;
    x += (length / steps) * Math.cos(heading);
    y += (length / steps) * Math.sin(heading);
    return [x, y, (splay * length * (step + 1)) / steps];
  });
}

/** One tendril that grows from a share of the way along another. */
export const branch = (form: Form, stem: Tendril, share: number, own: Partial<Tendril>): Tendril => ({
  ...stem,
  root: tendrilSpine(new Body(form), stem)(share),
  ...own,
});

type Section = [back: number, belly: number, halfWidth: number];

/** The form with each section of its trunk changed. It gains a row at each of `stations`. */
export function reshaped(
  form: Form,
  stations: readonly number[],
  change: (x: number, section: Section) => Section,
): Form {
  const body = new Body(form);
  const kept = form.profile.map(([x]) => x).filter((x) => stations.every((at) => Math.abs(at - x) > 1));
  const profile = [...kept, ...stations]
    .sort((a, b) => a - b)
    .map((x) => [x, ...change(x, [body.back(x), body.belly(x), body.halfWidth(x)])] as const);
  return { ...form, profile, depth: 1, girth: 1 };
}
