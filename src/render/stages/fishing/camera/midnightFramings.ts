/** The camera stands `round` degrees to the right of straight behind the angler, and looks at a point measured from her, in metres. */
export interface Framing {
  round: number;
  range: number;
  height: number;
  right: number;
  /** More to the right, which is never mirrored: it keeps its jaws and the angler's skiff clear of the lens. */
  aside: number;
  up: number;
  away: number;
  fov: number;
}

type Framings = Record<'shadow' | 'rising' | 'waiting' | 'landed' | 'leaving', Framing>;

export const WIDE: Framings = {
  shadow: { round: 58, range: 7, height: 15, right: 0, aside: 0, up: -1, away: 0, fov: 55 },
  rising: { round: 15, range: 10.5, height: 1.7, right: 1.2, aside: 0, up: 3.8, away: 11, fov: 41 },
  waiting: { round: 15, range: 10, height: 2.6, right: 0, aside: 2.7, up: 2.9, away: 11, fov: 42 },
  // The catch card leaves only the upper middle of the picture free.
  landed: { round: 44, range: 8, height: 1.5, right: 1.8, aside: 0, up: 1.2, away: 1.7, fov: 44 },
  leaving: { round: 26, range: 8, height: 1.6, right: 1.4, aside: 0, up: 2.6, away: 13, fov: 44 },
};

export const TALL: Framings = {
  shadow: { round: 14, range: 8, height: 14, right: 0, aside: 0, up: 0, away: 0.5, fov: 72 },
  rising: { round: 9, range: 7.5, height: 1.5, right: 1.1, aside: 0, up: 3.6, away: 11, fov: 64 },
  waiting: { round: 8, range: 7.5, height: 2.6, right: 1.1, aside: 0, up: 2.4, away: 11, fov: 72 },
  landed: { round: 8, range: 8.6, height: 1.6, right: 1.5, aside: 0, up: 0.9, away: 1.7, fov: 66 },
  leaving: { round: 13, range: 7.5, height: 1.8, right: 0.3, aside: 0, up: 2.4, away: 13, fov: 72 },
};
