import { Euler, Quaternion, Vector3 } from 'three';
import { DEGREE } from '@/maths/scalar';
import { CLEAR_OF_HOLD, WIDE_FROM } from '@/play/view/hold';
import { AXIS } from '@/render/actors/heroine/rig/measures';
import type { Angle } from './types';

/** The window's shape, and its height in CSS pixels. */
export interface Screen {
  aspect: number;
  height: number;
}

/** An eye that looks along -z, pitched up by so many radians. */
export interface Framing {
  eye: Vector3;
  pitch: number;
  fov: number;
}

/** Edges in clip space. */
export type Area = Record<'left' | 'right' | 'bottom' | 'top', number>;

/** Once the words have gone, this is clear of the HUD. */
export const MIDDLE_AREA: Area = { left: -0.8, right: 0.8, bottom: -0.72, top: 0.7 };

/** In pixels. A wide window that is lower than this has the catch's buttons along its foot. */
const LOW_WINDOW = { height: 580, buttons: 50 };
/** In clip space. */
const MARGIN = 0.07;
/** An upright window has so little width that it takes a wider lens, or the eye would stand far off. */
const TALL_LENS = 1.45;
/** Metres. Lower, and the swell would come between the eye and the hold. */
const LOWEST_EYE = 0.55;

/** The part of the window that the catch's name and figures leave free. */
export function freeAreaOf({ aspect, height }: Screen): Area {
  const { leftWhenWide, bottomWhenTall, topPixels } = CLEAR_OF_HOLD;
  const isWide = aspect >= WIDE_FROM;
  return {
    left: isWide ? 2 * leftWhenWide - 1 : -1,
    right: 1,
    bottom: isWide
      ? height < LOW_WINDOW.height
        ? (2 * LOW_WINDOW.buttons) / height - 1
        : -1
      : 2 * bottomWhenTall - 1,
    top: 1 - (2 * Math.min(topPixels, 0.2 * height)) / height,
  };
}

/** Along one axis of the picture: the least that the eye must stand back to have all points between two slopes, and its place from any distance. */
function fit(
  points: Vector3[],
  axis: 'x' | 'y',
  low: number,
  high: number,
): [number, (back: number) => number] {
  let [most, least] = [-Infinity, Infinity];
  for (const point of points) {
    most = Math.max(most, point[axis] + high * point.z);
    least = Math.min(least, point[axis] + low * point.z);
  }
  return [(most - least) / (high - low), (back) => (most + least - (high + low) * back) / 2];
}

/** The nearest eye that has every point in an area of the window. It never scales the fish. */
export function frameHold(seen: Vector3[], angle: Angle, water: number, screen: Screen, area: Area): Framing {
  const { left, right, bottom, top } = area;
  const fov = angle.fov * (screen.aspect < 1 ? TALL_LENS : 1);
  const tall = Math.tan((fov / 2) * DEGREE);
  const wide = tall * screen.aspect;
  for (let pitch = -angle.elevation - Math.atan((tall * (top + bottom)) / 2); ; pitch -= 0.03) {
    const toView = new Euler(-pitch, angle.facing, 0);
    const turn = new Quaternion().setFromEuler(toView);
    const points = seen.map((point) => point.clone().applyQuaternion(turn));
    const [forWidth, xAt] = fit(points, 'x', wide * (left + MARGIN), wide * (right - MARGIN));
    const [forHeight, yAt] = fit(points, 'y', tall * (bottom + MARGIN), tall * (top - MARGIN / 2));
    const back = Math.max(forWidth, forHeight);
    const eye = new Vector3(xAt(back), yAt(back), back).applyAxisAngle(AXIS.x, pitch);
    if (eye.y > water + LOWEST_EYE || pitch < -1) return { eye, pitch, fov };
  }
}
