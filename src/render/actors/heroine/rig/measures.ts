/** Her own frame, in metres: y is up from her soles, she faces +z, and +x is her left. At rest her limbs hang straight. */
import { Vector3 } from 'three';
import { smoothstep } from '@/maths/scalar';
import { centred, type Patch, point, through } from '../sculpt/shapes';

export type Side = 1 | -1;

export const ARM = { upper: 0.28, lower: 0.245 } as const;
export const LEG = { upper: 0.43, lower: 0.42, ankle: 0.08 } as const;
/** From her ankle to the sole under the ball of her foot. */
export const FOOT_BALL = point(0, -LEG.ankle, 0.11);

/** Midway between her eyes, in the middle of her head. */
export const HEAD_CENTRE = point(0, 1.592, 0);
/** From HEAD_CENTRE. */
export const HAIR_TIE = point(0, 0.112, -0.086);

/** What a fist holds passes through `centre` (from the wrist), slanting from the heel of the palm to the forefinger. */
export const FIST = {
  centre: (side: Side): Vector3 => point(-side * 0.024, -0.074, 0),
  axis: point(0, -Math.sin(0.45), Math.cos(0.45)),
};

/** From pommel to chape. */
export const swordPath = through([
  [0.15, 1.06, 0.25],
  [0.215, 0.935, 0.09],
  [0.285, 0.8, -0.07],
  [0.36, 0.66, -0.27],
]);

/** From HEAD_CENTRE. */
export const ponytailPath = through([
  HAIR_TIE,
  [0, 0.148, -0.125],
  [0, 0.15, -0.18],
  [0, 0.11, -0.225],
  [0, 0.03, -0.243],
  [0, -0.12, -0.235],
  [0, -0.3, -0.235],
  [0, -0.5, -0.26],
  [0, -0.7, -0.28],
]);

/** The cape's half width and its depth behind her: at the collar, and what her shoulders and its flare add. */
const CAPE = {
  halfWidth: { collar: 0.105, shoulders: 0.06, flare: 0.15 },
  depth: { collar: 0.062, shoulders: 0.05, flare: 0.17 },
  halfAngle: 1.2,
  collar: point(0, 1.432, -0.022),
  length: 0.86,
  /** The share of its length that goes over her shoulders. */
  yoke: 0.17,
  /** Its edges start lower than its middle, end sooner, and are thrown back by her arms. */
  edge: { lower: 0.016, shorter: 0.09, back: 0.03 },
};

/** The cape as it hangs in still air, before its folds: u runs from her right to her left, and v down from the collar. */
export const capePatch: Patch = (u, v) => {
  const angle = centred(u) * CAPE.halfAngle;
  const outer = centred(u) ** 2;
  const over = smoothstep(0, CAPE.yoke, v);
  const spread = ({ collar, shoulders, flare }: typeof CAPE.depth): number =>
    collar + shoulders * over + flare * v;
  const drop = CAPE.edge.lower * outer + v * (CAPE.length - CAPE.edge.shorter * outer);
  const behind = Math.cos(angle) * spread(CAPE.depth) + CAPE.edge.back * over * outer;
  return point(Math.sin(angle) * spread(CAPE.halfWidth), -drop, -behind).add(CAPE.collar);
};

export const SKIRT_TOP = 1.075;
/** It springs out over her hips, and then widens steadily, more to the sides than to the front. */
const SKIRT = {
  halfWidth: 0.108,
  halfDepth: 0.08,
  z: -0.004,
  hips: 0.046,
  spring: 12,
  slope: 0.125,
  oval: 0.1,
};

/** The cone that her skirt and tassets hang on. */
export function skirtAt(angle: number, drop: number, lift = 0): Vector3 {
  const flare = SKIRT.hips * (1 - Math.exp(-drop * SKIRT.spring)) + drop * SKIRT.slope;
  const halfWidth = SKIRT.halfWidth + flare * (1 + SKIRT.oval) + lift;
  const halfDepth = SKIRT.halfDepth + flare * (1 - SKIRT.oval) + lift;
  return point(Math.sin(angle) * halfWidth, SKIRT_TOP - drop, Math.cos(angle) * halfDepth + SKIRT.z);
}

export const AXIS = { x: new Vector3(1, 0, 0), y: new Vector3(0, 1, 0), z: new Vector3(0, 0, 1) } as const;
