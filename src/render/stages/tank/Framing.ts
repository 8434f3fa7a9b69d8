import { MathUtils, type PerspectiveCamera } from 'three';
import type { Box } from '@/maths/box';
import { clamp, damp } from '@/maths/scalar';
import { EYE, WINDOW } from './space';
import type { Point } from './swim/clearance';
import type { Swimmer } from './swim/Swimmer';

/**
 * A subject, seen from `distance` by an eye `drop` of that distance below it, and put at a pixel of the canvas.
 * `fit` is the width of glass that fills the frame, and `glass` its width now, both as shares of the window's.
 */
const SHOT = {
  x: 0,
  y: 0,
  z: 0,
  distance: 1,
  drop: 0,
  focalPixels: 1,
  pixelX: 0,
  pixelY: 0,
  fit: 1,
  glass: 1,
};
const FIELDS = Object.keys(SHOT) as (keyof typeof SHOT)[];

/** How much of the frame an inspected fish's length fills, across and down. */
const FISH_FILL = { width: 0.74, height: 1.15 };
/** The frame takes in this much of the floor under the glass, for her to stand on. */
const FLOOR_SHOWN = 0.8;
const SWAY_RADIANS_A_SECOND = 0.09;
/** Drifting, the eye is this many times nearer. It follows at this rate a second, as far as this share of the scenery. */
const DRIFT = { nearer: 1.3, easing: 0.3, reach: 0.3 };
/** The ribs draw back by so much when the eye comes forward. */
const OPENED = 1.5;
const EASING = 2.6;

/** Fits the window, or one fish, to the frame that the page keeps clear. It shifts the lens, so uprights stay upright. */
export class Framing {
  readonly shot = { ...SHOT };
  private readonly wanted = { ...SHOT };
  private readonly followed = { x: 0, y: WINDOW.middleY };

  onWindow(frame: Box): void {
    const { wanted } = this;
    const pixelsAUnit = Math.max(frame.height, 1) / (WINDOW.height + FLOOR_SHOWN);
    wanted.x = wanted.z = 0;
    wanted.y = WINDOW.middleY - FLOOR_SHOWN / 2;
    wanted.distance = EYE.distance;
    wanted.drop = (wanted.y - EYE.height) / EYE.distance;
    wanted.glass = wanted.fit = Math.max(frame.width, 1) / pixelsAUnit / WINDOW.width;
    this.centre(frame, pixelsAUnit * EYE.distance);
  }

  /** Steps up to the glass, and slides along it after a fish. */
  drift(frame: Box, fish: Point, spread: number, seconds: number): void {
    const { wanted, followed } = this;
    const across = DRIFT.reach * WINDOW.width * spread;
    const up = (WINDOW.height / 2) * (1 - 1 / DRIFT.nearer);
    const y = clamp(fish.y, WINDOW.middleY - up, WINDOW.middleY + up);
    followed.x = damp(followed.x, clamp(fish.x, -across, across), DRIFT.easing, seconds);
    followed.y = damp(followed.y, y, DRIFT.easing, seconds);
    this.onWindow(frame);
    Object.assign(wanted, followed);
    wanted.distance /= DRIFT.nearer;
    wanted.glass = wanted.fit + 2.2 * DRIFT.reach * spread;
  }

  onFish(frame: Box, { x, y, z, length }: Swimmer, magnification: number): void {
    const { wanted } = this;
    const focalPixels = 1.35 * Math.min(frame.width, 2 * frame.height);
    const lengthPixels =
      magnification * Math.min(frame.width * FISH_FILL.width, frame.height * FISH_FILL.height);
    wanted.x = x;
    wanted.y = y;
    wanted.z = z;
    wanted.distance = Math.max((focalPixels * length) / lengthPixels, 0.62 * length);
    wanted.drop = 0;
    wanted.glass = OPENED;
    this.centre(frame, focalPixels);
  }

  /** With `seconds` of Infinity it cuts. */
  move(seconds: number): void {
    const { shot, wanted } = this;
    for (const field of FIELDS) shot[field] = damp(shot[field], wanted[field], EASING, seconds);
  }

  aim(camera: PerspectiveCamera, width: number, height: number, time: number): void {
    const { x, y, z, distance, drop, focalPixels, pixelX, pixelY } = this.shot;
    const aside = (EYE.sway * Math.sin(time * SWAY_RADIANS_A_SECOND)) / EYE.distance;
    camera.position.set(x + aside * distance, y - drop * distance, z + distance);
    camera.quaternion.identity();
    camera.fov = 2 * MathUtils.radToDeg(Math.atan(height / 2 / focalPixels));
    camera.near = Math.min(0.5, distance * 0.08);
    camera.far = 200;
    camera.setViewOffset(
      width,
      height,
      width / 2 - pixelX - aside * focalPixels,
      height / 2 - pixelY - drop * focalPixels,
      width,
      height,
    );
  }

  private centre({ left, top, width, height }: Box, focalPixels: number): void {
    this.wanted.focalPixels = focalPixels;
    this.wanted.pixelX = left + width / 2;
    this.wanted.pixelY = top + height / 2;
  }
}
