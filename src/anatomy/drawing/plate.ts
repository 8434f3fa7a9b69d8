import type { Rgb } from '../skin/color';
import type { Ink } from './coats';

/** Inks laid in order, and clipped to `outline` if it has one. */
export interface Plate {
  outline?: string;
  inks: Ink[];
}

export const SHADOW = '#05090b';
export const ROSE = '#ff7a9e';
export const MOONLIGHT = '#9fc0cc';
/** What a curse lays over the skin. */
export const PALL = { color: '#1c0a1c', opacity: 0.36, dreadful: true };

export const css = (color: Rgb): string =>
  `rgb(${color.map((channel) => Math.round(channel * 255)).join(' ')})`;
