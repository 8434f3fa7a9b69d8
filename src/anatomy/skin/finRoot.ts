import { lerp } from '@/maths/scalar';
import type { Body } from '../Body';
import { TAIL_BASE } from '../finShape';
import type { Fin, FinSlot } from '../types';
import { type Rgb, shadingOf } from './color';
import { layersOf, painterOf } from './marks';
import { Texel } from './Texel';

/** The body's colour is carried into a fin, which hides the joint. It covers this much, and fades between two shares of a ray's length. */
type Flesh = Record<'cover' | 'from' | 'to', number>;

const LOBE_FADE = 0.1;
/** The colour is read a little toward mid flank from the root. */
const PROBED_LEVEL = 0.9;

export function fleshOf(slot: FinSlot, { lobe }: Fin): Flesh {
  if (lobe) return { cover: 0.9, from: lobe, to: lobe + LOBE_FADE };
  return slot === 'tail' ? { cover: 0.9, from: 0.1, to: 0.45 } : { cover: 0.7, from: 0, to: 0.2 };
}

/** The colour of the body, marks and all, where each ray leaves it. */
export function fleshUnder(body: Body, fin: Fin): (across: number) => Rgb {
  const shading = shadingOf(body.form.skin.shading);
  // Spots and mottling would be drawn out into streaks.
  const broad = body.form.marks.filter(({ kind }) => kind === 'wash' || kind === 'blotch' || kind === 'line');
  const paintMarks = painterOf(layersOf(broad));
  const probe = new Texel();
  return (across) => {
    probe.x = fin.x ? lerp(...fin.x, across) : TAIL_BASE;
    probe.level = lerp(...fin.level, across) * PROBED_LEVEL;
    probe.levelSpan = body.ringAt(probe.x).halfDepth;
    probe.arc = probe.level * probe.levelSpan;
    probe.tint(shading(probe.level));
    paintMarks(probe);
    return [probe.red, probe.green, probe.blue];
  };
}
