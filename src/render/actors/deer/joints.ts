import { Vector3 } from 'three';

/** Metres ahead of a deer's middle, and above the ground. The deer is a red hind, 1.15 m at the withers, and faces -z. */
export type Side = readonly [ahead: number, up: number];

export const placeOf = ([ahead, up]: Side, right = 0): Vector3 => new Vector3(right, up, -ahead);

/** Each part of the spine turns about its joint, and hangs from its parent. */
export const SPINE = {
  trunk: { joint: [0, 0.95], parent: null },
  tail: { joint: [-0.62, 1.07], parent: 'trunk' },
  neck: { joint: [0.42, 0.96], parent: 'trunk' },
  nape: { joint: [0.68, 1.25], parent: 'neck' },
  head: { joint: [0.78, 1.52], parent: 'nape' },
} as const;

export type SpinePart = keyof typeof SPINE;
export const SPINE_PARTS = Object.keys(SPINE) as SpinePart[];

export interface Leg {
  /** Shoulder or hip, elbow or stifle, knee or hock, and hoof. */
  joints: readonly [Side, Side, Side, Side];
  right: number;
  isFore: boolean;
  /** When in a stride it touches down. */
  footfall: { walk: number; bound: number };
}

const FORE: Pick<Leg, 'joints' | 'isFore'> = {
  isFore: true,
  joints: [
    [0.47, 0.99],
    [0.31, 0.73],
    [0.35, 0.4],
    [0.37, 0],
  ],
};
const HIND: Pick<Leg, 'joints' | 'isFore'> = {
  isFore: false,
  joints: [
    [-0.45, 1],
    [-0.33, 0.73],
    [-0.59, 0.47],
    [-0.53, 0],
  ],
};

export const LEGS: readonly Leg[] = [
  { ...HIND, right: -0.105, footfall: { walk: 0, bound: 0 } },
  { ...FORE, right: -0.095, footfall: { walk: 0.25, bound: 0.64 } },
  { ...HIND, right: 0.105, footfall: { walk: 0.5, bound: 0.05 } },
  { ...FORE, right: 0.095, footfall: { walk: 0.75, bound: 0.72 } },
];

/** A deer's bones are those of its spine, and then three for each leg. */
export const boneOf = (part: SpinePart): number => SPINE_PARTS.indexOf(part);
export const firstBoneOf = (leg: Leg): number => SPINE_PARTS.length + 3 * LEGS.indexOf(leg);
