import { lerp } from '@/maths/scalar';
import type { Body } from '../Body';
import { TAIL_BASE } from '../finShape';
import type { Fin, FinSlot } from '../types';
import { type Rgb, shadingOf } from './color';
import { layersOf, painterOf } from './marks';
import { Texel } from './Texel';

/** The body's colour is carried into a fin, which hides the joint. It covers this much, and fades between two shares of a ray's length. */
type Flesh = [cover: number, from: number, to: number];

const THICK_COVER = 0.9;
const THIN_COVER = 0.7;
const LOBE_FADE = 0.1;
const FIN_FADE = 0.2;
const TAIL_FADE_FROM = 0.1;
const TAIL_FADE_TO = 0.45;
/** The colour is read a little toward mid flank from the root. */
const PROBED_LEVEL = 0.9;

export function fleshOf(slot: FinSlot, { lobe }: Fin): Flesh {
  if (lobe) return [THICK_COVER, lobe, lobe + LOBE_FADE];
  return slot === 'tail' ? [THICK_COVER, TAIL_FADE_FROM, TAIL_FADE_TO] : [THIN_COVER, 0, FIN_FADE];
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
