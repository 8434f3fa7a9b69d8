// Patterns that cover the skin with no order. What is added to a coordinate only picks another part of the noise.
import { cellWall, cloud, noise } from '../../noise';
import { offBand, type Pattern, within } from './pattern';

/** How far the cells of a net stray from a true honeycomb. */
const NET_JITTER = 0.6;
/** A share of the width of its lines. */
const NET_BLUR = 0.2;

/** Worm tracks are the contour lines of a hilly field: the width of a hill, in tracks, and the contours on it. */
const HILL_WIDTH = 1.6;
const CONTOURS = 1.7;
const WORM_BLUR = 0.15;

export const mottle: Pattern<'mottle'> =
  ({ size, cover = 0.5, soft = 0.08, stretch = 1, seed = 0 }) =>
  ({ x, arc }) =>
    within(cover, soft, cloud(x / (size * stretch) + seed * 17, arc / size + 60));

export const net: Pattern<'net'> =
  ({ size, width, stretch = 1 }) =>
  ({ x, arc }) =>
    within(width / 2, NET_BLUR * width, size * cellWall(x / (size * stretch), arc / size + 40, NET_JITTER));

/** Two sheets of noise, turned opposite ways so that neither's lattice shows. */
const hills = (u: number, v: number): number =>
  noise(u + 0.5 * v, v - 0.5 * u) + noise(u * 0.8 - 0.6 * v + 90, v * 0.8 + 0.6 * u);

export const worms: Pattern<'worms'> =
  ({ size, width = size * 0.35, stretch = 1, seed = 0 }) =>
  ({ x, arc }) => {
    const height = hills(x / (size * stretch * HILL_WIDTH) + seed * 13, arc / (size * HILL_WIDTH) + 50);
    return within(width / size, WORM_BLUR, offBand(CONTOURS * height));
  };
