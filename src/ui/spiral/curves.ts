export type Point = readonly [x: number, y: number];

export const linePath = (points: readonly Point[]): string =>
  `M${points.map(([x, y]) => `${x.toFixed(2)} ${y.toFixed(2)}`).join('L')}`;

/** The closed shape between two sides that run the same way. */
export const ribbonPath = (one: readonly Point[], other: readonly Point[]): string =>
  `${linePath([...one, ...other.toReversed()])}Z`;
