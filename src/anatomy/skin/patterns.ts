import { clamp, fract, hypot, lerp, smoothstep } from '@/maths/scalar';
import type { MarkKind, MarkSettings } from '../markTypes';
import { cellWall, cloud, hash, noise } from '../noise';
import type { Texel } from './Texel';

/** How much of a mark lies on a texel, from 0 to 1. */
export type Coverage = (texel: Texel) => number;

/** With `rim`, a pattern gives the larger shape that is painted beneath it: a halo, a ring or an outline. */
type Pattern<Kind extends MarkKind> = (settings: MarkSettings[Kind], rim: boolean) => Coverage;

/** 0 in the middle of each band, and 1 midway between two. */
const offBand = (bands: number): number => Math.abs(fract(bands + 0.5) - 0.5) * 2;

/** How far along a run from the origin its nearest point to (x, y) lies, from 0 to 1. */
const shareAlong = (x: number, y: number, runX: number, runY: number): number =>
  clamp((x * runX + y * runY) / (runX * runX + runY * runY + 1e-9));

export const PATTERNS: { [Kind in MarkKind]: Pattern<Kind> } = {
  wash: () => () => 1,

  spots:
    ({ spacing, radius, chance = 1, stretch = 1, halo, ragged = 0.5, seed = 0 }, rim) =>
    ({ x, arc }) => {
      // Bending the rows hides the grid that the spots are scattered on.
      const across = arc / spacing + 40 + 0.9 * noise((x * 0.5) / spacing + seed, (arc * 0.3) / spacing);
      const row = Math.floor(across);
      const along = x / (spacing * stretch) + hash(row, seed) * 9;
      const column = Math.floor(along) + seed * 37;
      if (hash(column, row + 90) > chance) return 0;
      const size = (radius / spacing) * (0.6 + 0.55 * hash(column, row + 130));
      const room = Math.max(0, 1 - size * (halo ? 3.4 : 2.3));
      const dx = fract(along) - 0.5 - (hash(column, row) - 0.5) * room;
      const dy = fract(across) - 0.5 - (hash(column, row + 50) - 0.5) * room;
      const distance =
        hypot(dx, dy) / size + ragged * (noise((x * 1.5) / radius, (arc * 1.5) / radius) - 0.5);
      return rim ? smoothstep(1.9, 1.1, distance) : smoothstep(1.12, 0.78, distance);
    },

  bars:
    ({ spacing, width, start = 0, taper = 0, wobble = 1, slant = 0, soft = 0.12 }) =>
    ({ x, arc, level }) => {
      const bands = (x - start + slant * arc + wobble * 3 * (cloud(x * 0.17, arc * 0.2) - 0.5)) / spacing;
      const half =
        (width / spacing) * (1 - taper * (0.7 - level)) * (0.75 + 0.5 * hash(Math.round(bands), 3));
      return smoothstep(half + soft, half - soft, offBand(bands));
    },

  stripes:
    ({ spacing, wobble = 1, cover = 0.5, slant = 0 }) =>
    ({ x, arc }) =>
      smoothstep(
        cover + 0.1,
        cover - 0.1,
        offBand((arc - slant * (x - 50)) / spacing + wobble * noise(x * 0.25, arc * 0.1)),
      ),

  mottle:
    ({ size, cover = 0.5, soft = 0.08, stretch = 1, seed = 0 }) =>
    ({ x, arc }) =>
      smoothstep(cover + soft, cover - soft, cloud(x / (size * stretch) + seed * 17, arc / size + 60)),

  blotch:
    ({ at, size, slant = 0, crisp, ring }, rim) =>
    ({ x, arc, level }) => {
      const dy = (level - at[1]) / size[1];
      const distance = hypot((x - at[0]) / size[0] - slant * dy, dy) / (rim ? 1.38 : 1);
      if (distance > 1.6) return 0;
      const roughness = noise(x * 0.8, arc * 0.8) - 0.5;
      return crisp || ring
        ? smoothstep(1.05, 0.95, distance + 0.06 * roughness)
        : smoothstep(1.27, 0.83, distance - 0.25 * roughness);
    },

  dots:
    ({ from, to, count, radius }, rim) =>
    ({ x, level, levelSpan }) => {
      const runY = (to[1] - from[1]) * levelSpan;
      const share = shareAlong(x - from[0], (level - from[1]) * levelSpan, to[0] - from[0], runY);
      const nearest = count > 1 ? Math.round(share * (count - 1)) / (count - 1) : 0;
      const distance =
        hypot(x - lerp(from[0], to[0], nearest), (level - lerp(from[1], to[1], nearest)) * levelSpan) /
        radius;
      return rim ? smoothstep(1.9, 1.3, distance) : smoothstep(1.15, 0.8, distance);
    },

  line:
    ({ through, width, soft = 0.15 }, rim) =>
    ({ x, arc, level, levelSpan }) => {
      let distance = Infinity;
      for (let index = 1; index < through.length; index++) {
        const from = through[index - 1];
        const dx = x - from[0];
        const dy = (level - from[1]) * levelSpan;
        const runX = through[index][0] - from[0];
        const runY = (through[index][1] - from[1]) * levelSpan;
        const share = shareAlong(dx, dy, runX, runY);
        distance = Math.min(distance, hypot(dx - share * runX, dy - share * runY));
      }
      const half = width / 2 + (rim ? 0.3 + 0.08 * width : 0);
      const edge = soft * half + 0.08;
      return distance > 2 * (half + edge)
        ? 0
        : smoothstep(half + edge, half - edge, distance * (0.9 + 0.2 * noise(x * 0.4, arc * 0.4)));
    },

  net:
    ({ size, width, stretch = 1 }) =>
    ({ x, arc }) =>
      smoothstep(0.7 * width, 0.3 * width, size * cellWall(x / (size * stretch), arc / size + 40, 0.6)),

  worms:
    ({ size, width = size * 0.35, stretch = 1, seed = 0 }) =>
    ({ x, arc }) => {
      const u = x / (size * stretch * 1.6) + seed * 13;
      const v = arc / (size * 1.6) + 50;
      const bands =
        1.7 * (noise(u + 0.5 * v, v - 0.5 * u) + noise(u * 0.8 - 0.6 * v + 90, v * 0.8 + 0.6 * u));
      return smoothstep(width / size + 0.15, width / size - 0.15, offBand(bands));
    },
};
