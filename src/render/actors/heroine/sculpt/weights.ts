import { clamp, smoothstep } from '@/maths/scalar';
import type { Weights } from './surfaces';

/** Hands a surface from joint to joint on the way down. Each joint has it all at its own height. */
export function byHeight(...stops: (readonly [joint: number, y: number])[]): Weights {
  return (_u, _v, { y }) => {
    let upper = 0;
    while (upper < stops.length - 2 && y < stops[upper + 1][1]) upper++;
    const share = smoothstep(stops[upper][1], stops[upper + 1][1], y);
    return [
      [stops[upper][0], 1 - share],
      [stops[upper + 1][0], share],
    ];
  };
}

/** The two neighbours, in an evenly spaced row, of the place `along` it, each with its share. */
export function between<Item>(row: readonly Item[], along: number): [Item, number][] {
  const place = clamp(along) * (row.length - 1);
  const before = Math.min(Math.floor(place), row.length - 2);
  return [
    [row[before], before + 1 - place],
    [row[before + 1], place - before],
  ];
}
