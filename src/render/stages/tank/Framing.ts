import { MathUtils, type PerspectiveCamera } from 'three';
import type { Box } from '@/maths/box';
import { damp, lerp } from '@/maths/scalar';
import { EYE, WINDOW } from './space';
import type { Swimmer } from './swim/Swimmer';

/** A subject, seen from `distance` by an eye `drop` of that distance below it, and put at a pixel of the canvas. */
const SHOT = { x: 0, y: 0, z: 0, distance: 1, drop: 0, focalPixels: 1, pixelX: 0, pixelY: 0 };
const FIELDS = Object.keys(SHOT) as (keyof typeof SHOT)[];

/** How much of the frame the window fills, across and down. It may overfill: the ribs run on beyond it. */
const WINDOW_FILL = { width: 1.04, height: 1 };
/** How much of the frame an inspected fish's length fills, across and down. */
const FISH_FILL = { width: 0.74, height: 1.15 };
const DRIFT_RADIANS_A_SECOND = 0.09;
const EASING = 2.6;

/** Fits the window, or one fish, to the frame that the page keeps clear. It shifts the lens, so uprights stay upright. */
export class Framing {
  readonly shot = { ...SHOT };
  private readonly wanted = { ...SHOT };

  onWindow(frame: Box, spread: number, closeness: number): void {
    const { wanted } = this;
    const pixelsAUnit = Math.min(
      (frame.width * WINDOW_FILL.width) / (WINDOW.width * spread),
      (frame.height * WINDOW_FILL.height) / WINDOW.height,
    );
    wanted.x = wanted.z = 0;
    wanted.y = WINDOW.middleY;
    wanted.distance = lerp(EYE.distance, EYE.nearest, closeness);
    wanted.drop = (WINDOW.middleY - EYE.height) / wanted.distance;
    this.centre(frame, pixelsAUnit * wanted.distance);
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
    this.centre(frame, focalPixels);
  }

  /** With `seconds` of Infinity it cuts. */
  move(seconds: number): void {
    const { shot, wanted } = this;
    for (const field of FIELDS) shot[field] = damp(shot[field], wanted[field], EASING, seconds);
  }

  aim(camera: PerspectiveCamera, width: number, height: number, time: number): void {
    const { x, y, z, distance, drop, focalPixels, pixelX, pixelY } = this.shot;
    const aside = (EYE.drift * Math.sin(time * DRIFT_RADIANS_A_SECOND)) / EYE.distance;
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
