import type { Vector3 } from 'three';
import type { World } from '@/game/world';
import { DEGREE, lerp } from '@/maths/scalar';
import type { LakeView, ShownBody } from '@/play/view/LakeView';
import { uprightnessOf } from '@/render/core/uprightness';
import type { Point } from '@/waters/types';
import { heightOf } from '../hookedFish';

/** A lens for the shots that see the lure's plane side on. */
export interface Lens {
  fov: number;
  /** Half the picture's height and width, in metres at one metre. */
  tall: number;
  wide: number;
}

const FOV = { wide: 54, upright: 68 };
/** The shares of the picture, from its middle, that a subject may fill. The HUD has the top and the foot. */
export const SAFE = { across: 0.86, above: 0.8, below: 0.66 };
/** How the picture comes round: a second, and at most in radians a second. */
export const TURNING = { rate: 2.2, fastest: 55 * DEGREE };
/** Metres about the angler's feet that she and her raised rod take up. */
export const ANGLER = { tall: 2.15, wide: 0.8, skiff: 1.7 };

export function lensFor(aspect: number, wider = 0): Lens {
  const fov = lerp(FOV.wide, FOV.upright, uprightnessOf(aspect)) + wider;
  const tall = Math.tan((fov / 2) * DEGREE);
  return { fov, tall, wide: tall * aspect };
}

/** From the cast until the catch or the loss. After that the rules' `right` and lure no longer describe what is shown. */
export const isLineOut = ({ line }: World): boolean =>
  line.state === 'flying' || line.state === 'sinking' || line.state === 'biting' || line.state === 'fighting';

export const lookingAlong = ({ right }: LakeView): number => right - Math.PI / 2;

/** Metres by which `point` lies to the right of `from`, for a camera on this heading. */
export const rightOf = (from: Point, point: Point, heading: number): number =>
  (point.x - from.x) * Math.cos(heading) + (point.z - from.z) * Math.sin(heading);

/** Where a body is drawn. `behind` is metres back from its mouth. */
export function placeOf(
  view: LakeView,
  { x, z, heading, depth }: ShownBody,
  out: Vector3,
  behind = 0,
): Vector3 {
  return out.set(
    x - Math.sin(heading) * behind,
    heightOf(view.world.water, { x, z }, depth, view.time),
    z + Math.cos(heading) * behind,
  );
}
