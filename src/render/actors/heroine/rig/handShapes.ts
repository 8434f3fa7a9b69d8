import type { Triple } from '../sculpt/shapes';

export interface HandShape {
  /** The way of each bone of her left thumb, in the hand's frame. */
  thumb: readonly [Triple, Triple, Triple];
  /** Forefinger first: the radians that it fans toward the thumb, then the bend of each joint. */
  fingers: readonly (readonly [fan: number, knuckle: number, middle: number, last: number])[];
}

/** No two fingers bend alike: the curl grows toward the little finger. */
// prettier-ignore
export const HAND_SHAPES = {
  fist: {
    thumb: [[-0.55, -0.68, 0.48], [-0.62, -0.72, 0.3], [-0.3, -0.95, 0]],
    fingers: [[0.12, 0.62, 1.35, 1], [0.06, 0.85, 1.5, 1.05], [0.06, 1.05, 1.5, 1], [0.08, 1.15, 1.35, 0.95]],
  },
  /** Thumb and two fingers on the reel's knob. */
  pinch: {
    thumb: [[-0.5, -0.7, 0.5], [-0.5, -0.8, 0.25], [-0.3, -0.95, 0]],
    fingers: [[0.1, 0.55, 1, 0.6], [0.04, 0.7, 1.15, 0.7], [0, 0.8, 1.2, 0.7], [-0.1, 0.7, 1.1, 0.7]],
  },
  loose: {
    thumb: [[-0.35, -0.75, 0.55], [-0.35, -0.85, 0.35], [-0.4, -0.9, 0.15]],
    fingers: [[0.08, 0.15, 0.35, 0.2], [0.02, 0.28, 0.5, 0.3], [-0.03, 0.38, 0.62, 0.35], [-0.1, 0.45, 0.7, 0.4]],
  },
  /** Palm up under a small fish. The fingers bend back and the thumb lies low, so that none comes through it. */
  offer: {
    thumb: [[0.1, -0.68, 0.72], [0.02, -0.9, 0.43], [-0.05, -0.94, 0.34]],
    fingers: [[0.24, -0.26, 0.08, 0.08], [0.05, -0.26, 0.1, 0.08], [-0.1, -0.24, 0.12, 0.1], [-0.36, -0.24, 0.18, 0.14]],
  },
  cradle: {
    thumb: [[-0.25, -0.62, 0.74], [-0.35, -0.7, 0.62], [-0.5, -0.75, 0.4]],
    fingers: [[0.13, 0.26, 0.44, 0.28], [0.02, 0.3, 0.48, 0.3], [-0.05, 0.3, 0.5, 0.3], [-0.15, 0.26, 0.46, 0.3]],
  },
  flat: {
    thumb: [[-0.12, -0.62, 0.78], [-0.1, -0.6, 0.8], [0, -0.55, 0.84]],
    fingers: [[0.17, 0.06, 0.14, 0.08], [0.02, 0.08, 0.18, 0.1], [-0.06, 0.1, 0.2, 0.1], [-0.27, 0.08, 0.22, 0.14]],
  },
  rail: {
    thumb: [[-0.35, -0.66, 0.66], [-0.6, -0.65, 0.45], [-0.8, -0.55, 0.2]],
    fingers: [[0.12, 0.5, 0.9, 0.4], [0.02, 0.55, 1, 0.45], [-0.07, 0.6, 1, 0.45], [-0.2, 0.55, 0.95, 0.45]],
  },
  /** The fingertips on a ledge, and the thumb out of the way. */
  crimp: {
    thumb: [[-0.1, -0.62, 0.78], [-0.1, -0.5, 0.86], [-0.1, -0.45, 0.88]],
    fingers: [[0.08, 0.4, 0.9, 0.4], [0.02, 0.45, 1, 0.4], [-0.04, 0.45, 1, 0.4], [-0.12, 0.4, 0.9, 0.4]],
  },
  /** Two fingers out, as the free hand of a sword form. */
  sign: {
    thumb: [[-0.5, -0.7, 0.5], [-0.7, -0.68, 0.1], [-0.6, -0.6, -0.5]],
    fingers: [[0, 0, 0.04, 0.02], [0.03, 0.04, 0.06, 0.04], [-0.04, 0.9, 1.4, 0.8], [-0.12, 1, 1.4, 0.8]],
  },
} as const satisfies Record<string, HandShape>;
