import { type PerspectiveCamera, Vector3 } from 'three';
import { clamp, DEGREE, lerp, smoothstep, wrapAngle } from '@/maths/scalar';
import { bedDepthAt } from '@/waters/column';
import type { Water } from '@/waters/types';
import { surfaceHeight } from '@/waters/waves';
import type { UnderwaterFrame } from '../frame';
import type { MediumUniforms } from './uniforms';

/** `window` is how far under the moon the rim of Snell's window lies, and `aside` how far it stands to the right. */
const MOON = { lowest: 20 * DEGREE, highest: 70 * DEGREE, window: 9 * DEGREE, aside: 6 * DEGREE, rate: 2.5 };
/** In a close-up the veil thickens, so that the background falls away behind the fish. `within` is metres to the focus. */
const VEILING = { close: 1.4, wide: 0.7, within: [1, 4.5] } as const;
const SHUTTER = 1 / 30;
/** A fall is drawn out this many times as far, since the snow is all that shows its speed. */
const FALL_STREAK = 2;
/** Metres a second. An eye that moves faster has been cut to a new shot. */
const CUT_SPEED = 60;
/** How snow moves in water with no current, in metres a second. */
const SETTLING = new Vector3(0.02, -0.012, 0.008);

const moved = new Vector3();

/** All in the medium that follows the eye: where the moon is cheated to, how the snow streams by, and what is kept clear. */
export class Viewpoint {
  readonly eye = new Vector3(Infinity, 0, 0);
  readonly forward = new Vector3();
  private readonly moon = { heading: 0, elevation: 0 };

  constructor(private readonly uniforms: MediumUniforms) {}

  follow(
    camera: PerspectiveCamera,
    water: Water,
    frame: UnderwaterFrame,
    moonHeight: number,
    seconds: number,
  ): void {
    const { uniforms, eye, forward } = this;
    moved.copy(eye);
    camera.getWorldDirection(forward);
    moved.sub(eye.setFromMatrixPosition(camera.matrixWorld));
    const isCut = moved.length() > CUT_SPEED * seconds + 1e-6;
    const halfHeight = 1 / camera.projectionMatrix.elements[5];
    const heading = Math.atan2(forward.x, -forward.z);
    const pitch = Math.asin(clamp(forward.y, -1, 1));

    uniforms.uWaterTime.value = frame.time;
    uniforms.uSurface.value = frame.surface ?? surfaceHeight(water, eye.x, eye.z, frame.time);
    uniforms.uFocus.value.copy(frame.focus);
    uniforms.uFrame.value.set(frame.width, frame.height);
    uniforms.uSight.value.y = (2 * halfHeight) / frame.height;
    const width = smoothstep(...VEILING.within, eye.distanceTo(frame.focus));
    uniforms.uVeiling.value = lerp(VEILING.close, VEILING.wide, width);

    const easing = isCut || frame.still ? 1 : 1 - Math.exp(-MOON.rate * seconds);
    this.placeMoon(heading + MOON.aside, pitch + Math.atan(moonHeight * halfHeight), easing);

    const current = uniforms.uCurrent.value.setY(0);
    water.currentAt(frame.focus.x, frame.focus.z, current);
    uniforms.uDrifted.value.addScaledVector(current, seconds).addScaledVector(SETTLING, seconds);
    const streak = uniforms.uStreak.value.copy(current);
    if (!isCut && seconds > 0) streak.addScaledVector(moved, 1 / seconds);
    streak.multiplyScalar(frame.still ? 0 : SHUTTER);
    streak.y *= FALL_STREAK;

    const { focus, clear } = frame;
    const overBed = 0.08 + 0.05 * clear - bedDepthAt(water, focus.x, focus.z);
    const floor = Math.min(overBed, focus.y - 0.03 * clear);
    uniforms.uClearing.value.set(Math.sin(heading), -Math.cos(heading), clear * Math.cos(pitch), floor);
  }

  /** The true moon would be squashed onto the window's rim, and is mostly behind the eye. */
  private placeMoon(heading: number, elevation: number, easing: number): void {
    const { moon, uniforms } = this;
    moon.heading += easing * wrapAngle(heading - moon.heading);
    moon.elevation += easing * (clamp(elevation, MOON.lowest, MOON.highest) - moon.elevation);
    uniforms.uMoonward.value.setFromSphericalCoords(1, Math.PI / 2 - moon.elevation, Math.PI - moon.heading);
    uniforms.uCeiling.value.x = 1 / Math.cos(moon.elevation - MOON.window);
  }
}
