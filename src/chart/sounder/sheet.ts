import type { LakeView, ShownBody } from '@/play/view/LakeView';
import type { Water } from '@/waters/types';
import type { Pen } from '../pen';
import type { Spot } from '../screen';
import type { Frame } from './Frame';
import type { WaterLook } from './looks';
import type { Section } from './Section';

/** What every part of the sounder is drawn from. The pen is in CSS pixels. */
export interface Sheet {
  pen: Pen;
  view: LakeView;
  water: Water;
  look: WaterLook;
  section: Section;
  frame: Frame;
  /** For sway and shimmer. With reduced motion it stands still. */
  time: number;
}

export const spotOf = ({ frame, section }: Sheet, body: ShownBody): Spot =>
  frame.spotOf({ along: section.along(body), depth: body.depth });

/** The scene depth of the foot of the lowest band. */
export const footOf = ({ column }: Water): number => column.bands[2][1];

/** The water's colours, from the surface at `top` to the foot of the column at `bottom`. */
export function tintOf({ pen, look }: Sheet, top: number, bottom: number): CanvasGradient {
  const tint = pen.createLinearGradient(0, top, 0, bottom);
  [0, 1 / 3, 1].forEach((share, stop) => tint.addColorStop(share, look.water[stop]));
  return tint;
}
