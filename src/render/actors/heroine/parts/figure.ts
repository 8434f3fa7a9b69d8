import { centred, type Loft, loft, peak, point } from '../sculpt/shapes';

export const HEIGHTS = { seat: 0.84, throat: 1.465 };

/** Her trunk, which everything that she wears on it is lifted off. Each row is height, half width, front and back. */
export const torso = loft([
  [0.84, 0.12, 0.05, -0.07],
  [0.92, 0.142, 0.07, -0.092],
  [1.0, 0.13, 0.074, -0.084],
  [1.08, 0.097, 0.064, -0.056],
  [1.14, 0.082, 0.061, -0.046],
  [1.21, 0.093, 0.076, -0.056],
  [1.275, 0.114, 0.112, -0.072],
  [1.325, 0.124, 0.098, -0.081],
  [1.375, 0.136, 0.062, -0.08],
  [1.405, 0.122, 0.043, -0.072],
  [1.435, 0.07, 0.027, -0.058],
  [1.465, 0.036, 0.02, -0.046],
]);

const KEEL = { height: 0.011, halfAngle: 0.5 };

/** Her armour is keeled like a prow. */
export const keeled: Loft = (angle, y, lift) =>
  torso(angle, y, lift).add(point(0, 0, KEEL.height * peak(angle, KEEL.halfAngle)));

/** The angle round her of a column of a surface. They are finer at the front, where the chevrons and keel are. */
export const round = (u: number): number => Math.PI * centred(u) * (0.6 + 0.4 * centred(u) ** 2);
