import { fract, smoothstep } from '@/maths/scalar';
import type { MarkKind, MarkSettings } from '../../markTypes';
import type { Texel } from '../Texel';

/** How much of a mark lies on a texel, from 0 to 1. */
export type Coverage = (texel: Texel) => number;

/** With `rim`, a pattern gives the larger shape that is painted beneath it: a halo, a ring or an outline. */
export type Pattern<Kind extends MarkKind> = (settings: MarkSettings[Kind], rim: boolean) => Coverage;

/** 1 well under the limit and 0 well over it, with an edge that is `blur` wide on each side. */
export const within = (limit: number, blur: number, value: number): number =>
  smoothstep(limit + blur, limit - blur, value);

/** 0 in the middle of each band, and 1 midway between two. */
export const offBand = (bands: number): number => Math.abs(fract(bands + 0.5) - 0.5) * 2;
