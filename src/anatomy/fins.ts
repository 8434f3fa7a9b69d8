import type { Fin, Pair } from './types';

type Keys = readonly number[];
type More = Partial<Fin>;

export const dorsal = (x: Pair, length: Keys, angle: Keys, rays: number, more?: More): Fin => ({
  x,
  level: [1, 1],
  length,
  angle,
  rays,
  ...more,
});

export const anal = (x: Pair, length: Keys, angle: Keys, rays: number, more?: More): Fin => ({
  x,
  level: [-1, -1],
  length,
  angle: angle.map((degrees) => -degrees),
  rays,
  ...more,
});

export const tail = (length: Keys, angle: Keys, more?: More): Fin => ({
  level: [0.95, -0.95],
  length,
  angle,
  rays: 19,
  curve: 3,
  opacity: 0.7,
  ...more,
});

export const pectoral = (x: number, level: number, length: Keys, angle: Keys, more?: More): Fin => ({
  x: [x, x + 1],
  level: [level + 0.12, level - 0.12],
  length,
  angle,
  rays: 14,
  paired: true,
  spread: 28,
  roll: 15,
  ...more,
});

export const pelvic = (x: number, length: Keys, more?: More): Fin => ({
  x: [x, x + 3],
  level: [-0.92, -0.92],
  length,
  angle: [-44, -10],
  rays: 8,
  paired: true,
  roll: 25,
  ...more,
});
