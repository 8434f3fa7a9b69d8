/** The rod's frame, in metres: the origin is in the angler's right fist, +z runs to the tip, the reel hangs toward -y, and its crank is on +x. */
import { Vector3 } from 'three';
import type { Rod } from '@/catalogue/rods';
import { lerp } from '@/maths/scalar';

export const HANDLE = { butt: -0.33, end: 0.09, leftHand: -0.255 } as const;
export const REEL = {
  centre: new Vector3(0, -0.062, -0.105),
  radius: 0.044,
  halfWidth: 0.017,
  crank: 0.04,
  knobOut: 0.062,
} as const;
const TIP_RADIUS = 0.0014;

/** The rod's bones: the blank's from the handle to the tip, then the reel's spool, and the lure. */
export const BLANK_JOINTS = 25;
export const SPOOL = BLANK_JOINTS;
export const LURE = BLANK_JOINTS + 1;

/** The length of the part that bends. */
export const blankLength = ({ look }: Rod): number => look.lengthMm / 1000 - (HANDLE.end - HANDLE.butt);

export const blankRadius = ({ look }: Rod, along: number): number =>
  lerp(look.buttRadiusMm / 1000, TIP_RADIUS, along);

/** How far along the blank a guide is. They crowd toward the tip, which is the last. */
export const guideAlong = ({ look }: Rod, guide: number): number =>
  lerp(0.17, 1, 1 - (1 - guide / (look.guides - 1)) ** 1.3);

export const guideRadius = (along: number): number => lerp(0.012, 0.004, along);

/** From the blank's middle to the middle of a guide's eye. */
export const guideDrop = (rod: Rod, along: number): number =>
  blankRadius(rod, along) + 1.3 * guideRadius(along);

export const knobAt = (out: Vector3, crank: number): Vector3 =>
  out.set(REEL.knobOut, REEL.crank * Math.cos(crank), REEL.crank * Math.sin(crank)).add(REEL.centre);
