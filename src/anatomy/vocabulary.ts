import type { MarkKind, MarkOf, MarkSettings, MarkWindow } from './markTypes';
import type { Finlets, Lamp, Offset, Pair, Prickles, Scutes, Shading, Tendril } from './types';

const mark =
  <Kind extends MarkKind>(kind: Kind) =>
  (color: string, settings: MarkWindow & MarkSettings[Kind]): MarkOf<Kind> => ({ kind, color, ...settings });

export const wash = mark('wash');
export const spots = mark('spots');
export const bars = mark('bars');
export const stripes = mark('stripes');
export const mottle = mark('mottle');
export const blotch = mark('blotch');
export const dots = mark('dots');
export const line = mark('line');
export const net = mark('net');
export const worms = mark('worms');

/** Colours from back to belly, separated by spaces: five, or one for each of `levels`. */
export const shading = (colors: string, levels: readonly number[] = [1, 0.6, 0.05, -0.55, -0.95]): Shading =>
  colors.split(' ').map((color, index) => [levels[index], color]);

export const tendril = (settings: Omit<Tendril, 'kind' | 'path'>, ...path: Offset[]): Tendril => ({
  kind: 'tendril',
  ...settings,
  path,
});

export const scutes = (
  x: Pair,
  level: number,
  count: number,
  size: number,
  height: number,
  color = '#cfc8b2',
): Scutes => ({
  kind: 'scutes',
  x,
  level,
  count,
  size,
  height,
  color,
});

export const finlets = (x: Pair, count: number): Finlets => ({ kind: 'finlets', x, count });

export const prickles = (settings: Omit<Prickles, 'kind'>): Prickles => ({ kind: 'prickles', ...settings });

export const lamp = (color: string, settings: Omit<Lamp, 'kind' | 'color'>): Lamp => ({
  kind: 'lamp',
  color,
  ...settings,
});
