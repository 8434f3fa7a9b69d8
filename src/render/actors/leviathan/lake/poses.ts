/** Metres, for a Leviathan of `USUAL_LENGTH`: to the angler's right, above the water, and away from her, from where the rules have its mouth. */
export interface Knot {
  right: number;
  up: number;
  away: number;
}

export const USUAL_LENGTH = 21;
/** Poses and their framings are written for the angler's right, and shown on her left. */
export const SIDE = -1;

/** What eases from pose to pose, besides its shape. */
export interface PoseAmounts {
  /** From 0 at rest to 1 wide open. Below 0 a fin is pressed to its side. */
  jaw: number;
  ruff: number;
  wings: number;
  /** The height of the coils that roll down its body, and how many radians of them pass a second. */
  coils: number;
  pace: number;
  light: number;
}

export const AMOUNTS: readonly (keyof PoseAmounts)[] = ['jaw', 'ruff', 'wings', 'coils', 'pace', 'light'];

export interface Pose extends PoseAmounts {
  /** The snout, a point that the nape lies toward, and three for the neck. */
  front: readonly Knot[];
  /** Four more, to the tail. */
  rear: readonly Knot[];
  /** How quickly its head takes up the pose, a second. The rest follows later. */
  rate: number;
  /** Measures the pose from this many metres ahead of the angler, wherever the rules have it. */
  range?: number;
}

const knots = (...rows: [right: number, up: number, away: number][]): Knot[] =>
  rows.map(([right, up, away]) => ({ right, up, away }));

// It lies across the angler's view, off to one side, where the skiff never is.
const AFLOAT = knots([6, -0.1, 5.8], [9, -0.1, 7.2], [11.6, -0.1, 9.8], [14, -0.25, 14.5]);
const SUNK = knots([6, -4, 5], [9, -4, 5], [12, -4, 4], [16, -4, 1]);

const CALM: PoseAmounts & Pick<Pose, 'rear' | 'rate'> = {
  rear: AFLOAT,
  jaw: 0.1,
  ruff: 0.2,
  wings: 0,
  coils: 1,
  pace: 1.1,
  light: 1,
  rate: 3.2,
};

const REARED = knots([0, 5.6, 0], [1.3, 6.8, 2.5], [2, 6.2, 4.3], [2.1, 3.4, 4.3], [2.9, 0, 4.2]);
const TOWERING = knots([0, 6.9, 0], [0.9, 8, 2.7], [1.4, 7.1, 4.4], [1.5, 3.8, 4.2], [2.4, -0.2, 4.2]);

export const POSES = {
  shadow: {
    ...CALM,
    front: knots([0, -3.9, 0], [0, -3.9, -3], [0.5, -3.9, -6], [-0.5, -3.9, -9], [-1.2, -3.9, -12]),
    rear: knots([0.4, -3.9, -15], [1.6, -3.9, -18], [0, -3.9, -21], [-2, -3.9, -25]),
    ruff: 0.6,
    wings: 0.85,
    coils: 0,
    rate: 9,
  },
  lurking: {
    ...CALM,
    front: knots([0.6, -2, 3], [0.8, -5, 4], [1.6, -7, 4.4], [3, -7.5, 4.6], [4.6, -6, 4.8]),
    rear: SUNK,
    coils: 0,
    light: 0.6,
    rate: 4.5,
    range: 9.5,
  },
  soaring: {
    ...CALM,
    front: knots([0.2, 10.4, 1.6], [0.9, 8.4, 3.7], [1.4, 6, 4.5], [1.6, 3, 4.4], [2.4, -0.4, 4.2]),
    jaw: 0.5,
    ruff: -0.2,
    wings: -0.2,
    light: 1.2,
    rate: 2.7,
    range: 9.5,
  },
  unfurled: { ...CALM, front: TOWERING, jaw: 0.85, ruff: 1, wings: 1, light: 1.45, rate: 3, range: 9.5 },
  watching: { ...CALM, front: REARED, ruff: 0.55, wings: 0.75, rate: 2, range: 11 },
  taking: {
    ...CALM,
    front: knots([0, 0.3, 0], [1.4, 1.9, 2.2], [2.6, 2.6, 3.8], [3.7, 1.2, 4.6], [4.6, -0.3, 5]),
    jaw: 0.9,
    ruff: 0.7,
    rate: 4,
  },
  lying: {
    ...CALM,
    front: knots([1.65, 1.35, 1.3], [3.7, 2.3, 3.2], [5.2, 2.1, 5.2], [5.2, 0.3, 7.4], [3, -0.3, 9]),
    rear: knots([-0.4, -0.25, 9], [-3.6, -0.25, 7.8], [-6, -0.25, 5], [-7.5, -0.25, 0]),
    jaw: 0,
    ruff: 0.35,
    coils: 0.8,
    pace: 0.35,
    light: 0.9,
    rate: 2.2,
    range: 0,
  },
  leaving: {
    ...CALM,
    front: knots([-6, -3, 0], [-9, -3, 0], [-12, -3, 0], [-15, -3, 0], [-18, -3, 0]),
    rear: knots([-21, -3, 0], [-24, -3, 0], [-27, -3, 0], [-31, -3, 0]),
    ruff: 0.6,
    wings: 0.45,
    coils: 0,
    rate: 4,
    range: 13,
  },
  deep: {
    ...CALM,
    front: knots([0, -4, 0], [2.4, -4, 1.8], [3.4, -4, 3], [4.2, -4, 4], [5, -4, 4.6]),
    rear: SUNK,
    coils: 0.3,
    light: 0.7,
  },
} satisfies Record<string, Pose>;

/** It leaves in one arch, which its whole length pours through: seconds, metres a second, and the arch's size. */
export const LEAVING = { setsOff: 1.2, speed: 6.5, height: 7.2, halfWidth: 3.9, seconds: 7 };
