import type { Vector3 } from 'three';
import { samples } from '@/maths/curves';
import { TAU } from '@/maths/scalar';
import { point } from '../sculpt/shapes';
import { alongDigit, DIGITS } from './digits';
import { ARM, capePatch, HEAD_CENTRE, LEG, ponytailPath, type Side, skirtAt, swordPath } from './measures';

/** Where each joint rests, unturned. A joint is its index in this list. */
export const REST: Vector3[] = [];
const joint = (rest: Vector3): number => REST.push(rest) - 1;

export const TRUNK = {
  pelvis: joint(point(0, 0.98, 0)),
  waist: joint(point(0, 1.11, 0)),
  chest: joint(point(0, 1.22, 0)),
  neck: joint(point(0, 1.44, -0.014)),
  head: joint(point(0, 1.535, -0.008)),
};

export type Limbs = { side: Side; digits: number[][] } & Record<
  'pauldron' | 'arm' | 'forearm' | 'cuff' | 'hand' | 'thigh' | 'shin' | 'foot',
  number
>;

function limbs(side: Side): Limbs {
  const downArm = (drop: number): number => joint(point(side * 0.146, 1.372 - drop, -0.014));
  const upLeg = (rise: number): number => joint(point(side * 0.078, LEG.ankle + rise, 0));
  const wrist = point(side * 0.146, 1.372 - ARM.upper - ARM.lower, -0.014);
  return {
    side,
    digits: DIGITS.map((digit) =>
      [0, digit.lengths[0], digit.lengths[0] + digit.lengths[1]].map((metres) =>
        joint(alongDigit(digit, side, metres).add(wrist)),
      ),
    ),
    pauldron: downArm(0),
    arm: downArm(0),
    forearm: downArm(ARM.upper),
    // The forearm again, but twisted with the hand.
    cuff: downArm(ARM.upper),
    hand: downArm(ARM.upper + ARM.lower),
    thigh: upLeg(LEG.lower + LEG.upper),
    shin: upLeg(LEG.lower),
    foot: upLeg(0),
  };
}

export const LEFT = limbs(1);
export const RIGHT = limbs(-1);
export const BOTH_SIDES = [LEFT, RIGHT] as const;

/** Where her scabbard hangs from her belt. */
export const SWORD = joint(swordPath(0.33));

const SKIRT_PANELS = 10;
/** Hinges round her waist, starting from the front. */
export const SKIRT = Array.from({ length: SKIRT_PANELS }, (_, panel) =>
  joint(skirtAt((panel / SKIRT_PANELS) * TAU, 0.02)),
);

/** Three chains along one path. Each takes the wind in its own time, so the hair parts. */
export const PONYTAIL = [0, 1, 2].map(() =>
  samples(10, ponytailPath).map((rest) => joint(rest.add(HEAD_CENTRE))),
);

export const LOCK_HEIGHTS = [0.02, -0.06, -0.15];
/** The locks beside her face: her left, then her right. */
export const LOCKS = [1, -1].map((side) =>
  LOCK_HEIGHTS.map((y) => joint(point(side * 0.08, y, 0.045).add(HEAD_CENTRE))),
);

const CAPE_COLUMNS = 7;
export const CAPE = Array.from({ length: CAPE_COLUMNS }, (_, column) =>
  samples(7, (v) => capePatch(column / (CAPE_COLUMNS - 1), v)).map(joint),
);
