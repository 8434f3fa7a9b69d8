// How the Leviathan holds itself in each act, in the track's frame, when it lies to the right. On the left it is mirrored.
import type { Move } from '@/catalogue/types';
import type { Act } from '@/game/leviathan/types';
import type { PoseAmounts } from '../lake/poses';

export type Triple = readonly [x: number, y: number, z: number];

/** Metres. It is fought from twice as far off as it is met, so it is drawn larger than life. */
export const BOUT_LENGTH = 28;

/** What it does with its head and fins. The neck follows the head, less and less. */
export interface Gesture extends Partial<PoseAmounts> {
  head?: Triple;
  /** How far the snout moves besides, which aims the skull. */
  snout?: Triple;
  /** How quickly it is taken up, a second. */
  rate?: number;
}

export interface Stance extends PoseAmounts {
  /** The snout, a point that the nape lies toward, and seven more to the tail. */
  knots: readonly Triple[];
  /** The way that the waves which roll down it go, and how far. */
  wave: Triple;
  /** The way that its back faces. */
  back: Triple;
  /** Metres that its head goes for each unit of the rules' `swing`. */
  swing: number;
  /** What an upright screen scales x and y by. */
  upright: readonly [x: number, y: number];
  /** Knots for an upright screen, where scaling will not do. */
  tall?: readonly Triple[];
  tells: Partial<Record<Move, Gesture>>;
  moves: Partial<Record<Move, Gesture>>;
}

const SLEEK = { ruff: -0.3, wings: -0.2 };
const ROARING = { jaw: 1, ruff: 1.15, wings: 1 };
const LEVEL = { back: [0, 1, 0], coils: 1, light: 1.15 } as const;

/** It ploughs along beside the channel, so that it never hides a rock, with its head reared against the moon. */
const TOW: Stance = {
  ...LEVEL,
  jaw: 0.45,
  ruff: 0.8,
  wings: 0.8,
  pace: 3.2,
  swing: 0,
  upright: [1, 1],
  wave: [0, 1.5, 0],
  knots: [
    [3.4, 8.4, -21],
    [7.4, 9.6, -20.4],
    [10, 7.4, -18.2],
    [10.4, 3.2, -16.6],
    [10.2, -0.4, -13.6],
    [10, 0.3, -9.4],
    [10, -0.2, -5],
    [10.2, 0, -0.8],
    [10.6, -0.5, 5],
  ],
  tells: {
    run: { ...SLEEK, head: [2, -1.5, 0], snout: [2, 0, -2.5] },
    jump: { wings: 0.2, head: [3, -4, 0], snout: [1.5, 2.4, -1] },
  },
  moves: {
    run: { ...SLEEK, jaw: 0.6, head: [2.5, -6, -3], snout: [2.5, 0.4, -2.5], pace: 7, coils: 1.2 },
    jump: { ...ROARING, head: [0, 2.4, 1], snout: [0, 2.6, 0], pace: 4.5, coils: 1.4 },
  },
};

/** Each knot's x, the metres by which it leads the lantern, and its z. It slants toward the eye, so that its head is not foreshortened. */
const RIDE: readonly Triple[] = [
  [-2.4, 18, -7.6],
  [0, 15.4, -9.6],
  [1, 12, -11.8],
  [0.6, 8.4, -13.4],
  [0, 4.6, -14.4],
  [-0.6, 0.8, -14.8],
  [-0.4, -3.2, -15.4],
  [0, -7.6, -15.6],
  [0, -13, -15.6],
];

/** Head first along the hollow behind the ledges. `way` is -1 down and 1 up. */
const ride = (way: number): Stance => ({
  jaw: 0.5,
  ruff: 0.8,
  wings: 0.7,
  coils: 1,
  pace: 2.6,
  light: 1.25,
  swing: 2.4,
  upright: [1, 1],
  wave: [1.7, 0, 0],
  back: [0.72, 0, 0.7],
  tells: {},
  moves: {},
  knots: RIDE.map(([x, lead, z]) => [x, way * lead, z]),
});

/** Its head is near enough to touch, and the rest of it goes away into the dark. */
const DARK: Stance = {
  ...LEVEL,
  jaw: 0.2,
  ruff: 0.8,
  wings: 0.7,
  pace: 1.1,
  swing: 4.2,
  upright: [0.36, 1],
  wave: [0, 1, 0.6],
  knots: [
    [4.8, -0.7, 4.6],
    [1.5, 0.1, 2.2],
    [-2, 1.6, 0.6],
    [-5.8, 2, 0],
    [-9.4, 0.2, -0.4],
    [-12, -2.6, -1.4],
    [-15.8, -3.2, -3],
    [-19, 0, -4.6],
    [-20, 5, -6],
  ],
  tall: [
    [2.2, -2.4, 6.4],
    [0, -1.6, 3],
    [-2.4, 0.4, 0.6],
    [-3.4, 3.8, -1],
    [-1.6, 7.2, -2.4],
    [1.8, 8.8, -4.5],
    [4.4, 11.6, -7],
    [3.4, 16, -9],
    [0, 20, -11],
  ],
  tells: {
    jump: { head: [0, 0.4, -1], snout: [0, 2.2, 0], ruff: 1 },
    dive: { ...SLEEK, head: [0, 1.4, -1], snout: [0, -2.8, 0] },
    charge: { ...ROARING, head: [-1.5, 0.5, -3], snout: [-1, 0, 0.6] },
  },
  moves: {
    jump: { ...ROARING, head: [0, 1.4, 0], snout: [0, 1.4, 0], pace: 8, coils: 1.3 },
    dive: { ...SLEEK, head: [0, -1.4, -2], snout: [0, -2.2, 0], pace: 4 },
    charge: { ...ROARING, head: [-2, 0.6, 2.4], snout: [-1, 0, 0.6], pace: 4 },
  },
};

/** Its head towers on one side of the skiff and its flukes on the other, and its body passes under her. */
const WATERLINE: Stance = {
  ...LEVEL,
  jaw: 0.35,
  ruff: 1,
  wings: 0.9,
  pace: 1.6,
  swing: 0,
  upright: [0.7, 1.25],
  wave: [0, 0.45, 0],
  knots: [
    [2.8, 3.9, -6],
    [5.8, 5.2, -8.6],
    [7.8, 2.8, -10.4],
    [7, -1.1, -9.4],
    [3.6, -3.8, -7],
    [-0.6, -4.6, -5.8],
    [-4.4, -3, -5.8],
    [-6.8, 0.6, -6.6],
    [-7.5, 6, -7.8],
  ],
  tells: {
    run: { ...SLEEK, head: [1, -1.5, -1.5] },
    jump: { head: [0, -3, 0], snout: [0, 2.6, 0], wings: 0.5 },
    dive: { ...SLEEK, head: [0.5, 0, 0], snout: [0, -2.4, 0] },
    charge: { ...ROARING, head: [1, 0.5, -2] },
  },
  moves: {
    run: { ...SLEEK, head: [1.5, -4, -3], pace: 6, coils: 2 },
    jump: { ...ROARING, head: [0.5, 1.8, -1.5], snout: [0, 2, 0], pace: 3, rate: 7 },
    dive: { ...SLEEK, jaw: 0.7, head: [0, -7, 0], snout: [0, -1.2, 0], pace: 3 },
    charge: { ...ROARING, head: [0, -2, 0.4], wings: 0.5, pace: 4 },
  },
};

export const STANCES: Record<Act, Stance> = {
  tow: TOW,
  down: ride(-1),
  plunge: { ...ride(-1), ...SLEEK, pace: 5 },
  dark: DARK,
  up: ride(1),
  waterline: WATERLINE,
};

export const TELLING: Gesture = { light: 1.6, rate: 10 };
export const MOVING: Gesture = { light: 1.3, rate: 6 };
export const RESTING = { rate: 3 };
