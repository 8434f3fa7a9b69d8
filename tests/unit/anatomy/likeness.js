// How alike two species look, from small pictures of their outlines and skins.
import { BODY_HEIGHT } from '@/anatomy/skin/layout';
import { paintSkin } from '@/anatomy/skin/paintSkin';

const COLUMNS = 96;
const SKIN_WIDTH = 64;

export const polygonsOf = (path) =>
  path
    .split('M')
    .slice(1)
    .map((shape) =>
      shape
        .replace('Z', '')
        .split(' ')
        .map((dot) => dot.split(',').map(Number)),
    );

/** The silhouette filled into a square of cells, fitted and centred, so that size does not count. */
export function maskOf({ path, width, height }) {
  const mask = new Uint8Array(COLUMNS * COLUMNS);
  const cell = Math.max(width, height) / COLUMNS;
  const [left, top] = [width, height].map((size) => (size - COLUMNS * cell) / 2);
  for (const polygon of polygonsOf(path)) {
    for (let row = 0; row < COLUMNS; row++) {
      const y = top + (row + 0.5) * cell;
      const crossings = [];
      polygon.forEach(([toX, toY], index) => {
        const [fromX, fromY] = polygon.at(index - 1);
        if (fromY > y !== toY > y)
          crossings.push(Math.round((fromX + ((y - fromY) / (toY - fromY)) * (toX - fromX) - left) / cell));
      });
      crossings.sort((a, b) => a - b);
      for (let at = 0; at < crossings.length; at += 2)
        mask.fill(1, row * COLUMNS + crossings[at], row * COLUMNS + crossings[at + 1]);
    }
  }
  return mask;
}

/** The share of their joint area that only one of them covers. */
export function outlineDifference(one, other) {
  let [either, onlyOne] = [0, 0];
  for (let at = 0; at < one.length; at++) {
    either += one[at] | other[at];
    onlyOne += one[at] ^ other[at];
  }
  return onlyOne / either;
}

export const flankOf = (form) =>
  paintSkin(form, { width: SKIN_WIDTH, surfaceShrink: 1 }).color.subarray(
    0,
    SKIN_WIDTH * (SKIN_WIDTH / 2) * BODY_HEIGHT * 4,
  );

/** The root mean square difference of their colour channels, from 0 to 1. */
export function skinDifference(one, other) {
  let sum = 0;
  for (let at = 0; at < one.length; at++) sum += (one[at] - other[at]) ** 2;
  return Math.sqrt(sum / (one.length * 0.75)) / 255;
}
