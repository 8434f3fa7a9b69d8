/**
 * The one way up every stack, in the face's frame. The rock is cut to it and the angler moves by it, so the two always agree.
 * A `moment` is a place along it, in about seconds of the way up. The way down is the same moments backward.
 */
import { Vector3 } from 'three';
import { blendProgress } from '@/game/altars/climb';
import type { Climb, ClimbStage } from '@/game/altars/types';
import { interpolate } from '@/maths/curves';
import { lerp, smoothstep } from '@/maths/scalar';
import { FROM_EDGE } from '@/waters/altars';
import { SKIFF } from '@/waters/measures';
import { faceAt, LIP, TOP } from './face';

export const MOMENTS = {
  rodStowed: 0.5,
  turned: 1.1,
  onRock: 1.7,
  atLip: 5.4,
  heaves: 5.9,
  atop: 8.2,
} as const;
/** From one pull of a hand to its next. */
export const STRIDE = 0.9;

const FACE_SPAN = [0, MOMENTS.atLip] as const;
const MANTLE_SPAN = [MOMENTS.heaves, MOMENTS.atop] as const;
const SPANS: Record<ClimbStage, readonly [from: number, to: number]> = {
  mooring: [0, 0],
  ascending: FACE_SPAN,
  lip: [MOMENTS.atLip, MOMENTS.heaves],
  mantling: MANTLE_SPAN,
  atop: [MOMENTS.atop, MOMENTS.atop],
  lowering: MANTLE_SPAN,
  descending: FACE_SPAN,
};

export const momentOf = (climb: Climb, blend: number): number =>
  lerp(SPANS[climb.stage][0], SPANS[climb.stage][1], blendProgress(climb, blend));

/** Where one hand or foot goes next. `at` is the middle of a fist, or the sole under the ball of a foot. */
export interface Stop {
  leaves: number;
  arrives: number;
  at: Vector3;
  /** What is `aboard` rides the skiff. A hand that is `aboard` or `atop` holds nothing. */
  on: 'aboard' | 'face' | 'lip' | 'atop';
}

/** How far a fist or the ball of a foot stands off the face, on its ledge. */
const STAND_OFF = 0.075;
const FIST_RADIUS = 0.035;
const BERTH = -FROM_EDGE.berth;
const SUMMIT = -FROM_EDGE.atop;

const stopsOn =
  (on: Stop['on']) =>
  (leaves: number, arrives: number, x: number, y: number, z = faceAt(y) - STAND_OFF): Stop => ({
    leaves,
    arrives,
    at: new Vector3(x, y, z),
    on,
  });
const [aboard, face, lip, atop] = (['aboard', 'face', 'lip', 'atop'] as const).map(stopsOn);

/** The angler's left, then her right. A limb comes to its first stop from wherever her pose has it. */
export const HAND_STOPS = [
  [
    aboard(0.55, 1.15, 0.36, 1.2, BERTH + 0.62),
    face(1.15, 1.68, 0.27, 2.04),
    face(2.1, 2.46, 0.33, 2.74),
    face(3, 3.36, 0.25, 3.45),
    face(3.9, 4.26, 0.32, 4.14),
    lip(4.98, 5.35, 0.28, TOP + FIST_RADIUS, LIP + 0.03),
    atop(7, 7.7, 0.3, TOP + 0.95, SUMMIT + 0.12),
  ],
  [
    aboard(MOMENTS.rodStowed, 1.2, -0.38, 1.2, BERTH + 0.62),
    face(1.2, 1.92, -0.31, 2.34),
    face(2.55, 2.91, -0.26, 3.1),
    face(3.45, 3.81, -0.33, 3.79),
    lip(4.4, 4.98, -0.24, TOP + FIST_RADIUS, LIP + 0.03),
    atop(6.98, 7.75, -0.3, TOP + 0.8, SUMMIT),
    atop(7.75, MOMENTS.atop, -0.27, TOP + 0.83, SUMMIT + 0.06),
  ],
];

export const FOOT_STOPS = [
  [
    aboard(0.5, 0.85, 0.13, SKIFF.floor, BERTH + 0.15),
    aboard(0.9, 1.25, 0.16, SKIFF.gunwale, BERTH + SKIFF.beam / 2 - 0.04),
    face(1.42, 1.9, 0.2, 1.08),
    face(2.39, 2.75, 0.24, 1.77),
    face(3.29, 3.65, 0.19, 2.47),
    face(4.19, 4.55, 0.23, 3.2),
    face(MOMENTS.heaves, 6.35, 0.2, 3.98),
    atop(6.95, 7.58, 0.14, TOP, LIP + 0.3),
    atop(7.88, 8.18, 0.11, TOP, SUMMIT + 0.14),
  ],
  [
    aboard(0.66, 0.95, -0.13, SKIFF.floor, BERTH + 0.2),
    face(1.1, 1.68, -0.2, 0.74),
    face(1.95, 2.3, -0.23, 1.42),
    face(2.84, 3.2, -0.19, 2.12),
    face(3.74, 4.1, -0.24, 2.82),
    face(4.64, 5.02, -0.2, 3.5),
    atop(6.3, 6.95, -0.42, TOP, LIP + 0.17),
    atop(7.58, 7.88, -0.1, TOP, SUMMIT + 0.04),
  ],
];

/** Moment, then x, y and z of the point that would be between the angler's feet if her legs hung straight. */
const pathAt = interpolate([
  [0, 0, SKIFF.floor, BERTH],
  [0.7, 0, SKIFF.floor, BERTH],
  [0.85, 0, SKIFF.floor, BERTH],
  [1.25, 0.03, 0.08, -0.58],
  [MOMENTS.onRock, 0, 0.44, -0.29],
  [2.3, 0, 0.89, -0.22],
  [4.55, 0, 2.66, -0.04],
  [5, 0, 2.96, 0.01],
  [5.3, 0, 3.03, 0.02],
  [MOMENTS.atLip, 0, 3.03, 0.02],
  [MOMENTS.heaves, 0, 3.03, 0.02],
  [6, 0, 3.04, 0.02],
  [6.35, 0.03, 3.36, 0.06],
  [6.65, 0.06, 3.7, 0.13],
  [6.95, 0, 3.85, 0.24],
  [7.25, -0.14, 4.12, 0.39],
  [7.6, -0.04, 4.44, 0.72],
  [8, 0, TOP, SUMMIT - 0.05],
  [8.15, 0, TOP, SUMMIT],
  [MOMENTS.atop, 0, TOP, SUMMIT],
]);

export const placeAt = (moment: number, out: Vector3): Vector3 =>
  out.set(pathAt(moment, 1), pathAt(moment, 2), pathAt(moment, 3));

/** From 1 to 0 as the angler springs off the gunwale: how much of the skiff's rise and fall is still hers. */
export const afloatAt = (moment: number): number => smoothstep(MOMENTS.onRock, MOMENTS.turned, moment);
