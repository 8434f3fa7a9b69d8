import type { Bout, Motion } from '@/game/leviathan/types';
import type { LakeView } from '@/play/view/LakeView';
import type { Leviathan } from '../Leviathan';
import { INK, type Pen } from '../pen';
import type { Pane, Spot } from '../screen';

/** All that one act is drawn with. The pen is in CSS pixels. */
export interface Stage {
  pen: Pen;
  view: LakeView;
  bout: Bout;
  motion: Motion;
  leviathan: Leviathan;
  width: number;
  height: number;
  pane: Pane;
  /** Pixels to a unit across. */
  half: number;
  /** It stands still with reduced motion. */
  time: number;
}

export const xOf = ({ width, half }: Stage, across: number): number => width / 2 + across * half;

/** From 0 to 1, and always the same for one seed. */
export const scatter = (seed: number): number => Math.abs(Math.sin(seed * 12.9898) * 43758.5453) % 1;

export function flood({ pen, width, height }: Stage, colour: string, opacity = 1): void {
  pen.globalAlpha = opacity;
  pen.fillStyle = colour;
  pen.fillRect(0, 0, width, height);
  pen.globalAlpha = 1;
}

export function drawLine({ pen }: Stage, ...spots: Spot[]): void {
  pen.strokeStyle = INK.pearl;
  pen.lineWidth = 1.2;
  pen.beginPath();
  for (const { x, y } of spots) pen.lineTo(x, y);
  pen.stroke();
}
