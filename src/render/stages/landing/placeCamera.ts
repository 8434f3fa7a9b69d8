import { MathUtils, type PerspectiveCamera } from 'three';
import type { Box, Size } from '@/maths/box';
import { ease, lerp } from '@/maths/scalar';
import type { Stop } from '@/play/stores/landingScroll';
import { legAt, travel } from './route';
import { SHOTS, SUBJECT_ACROSS, SUBJECT_DOWN_WHEN_TALL, TALL_HERO, type Shot } from './shots';

/** The page's own test for a tall screen. */
const TALL_ASPECT = 6 / 5;
/** A later picture is at most this tall, as a share of the screen's width. */
const PICTURE_HEIGHT = { wide: 0.62, tall: 0.85 };
const DEPTH_RANGE = { near: 0.1, far: 1000 };

/** A shot laid on the screen: where its axis falls and its focal length, in pixels. */
class Framing {
  eye = SHOTS.hero.eye;
  yaw = 0;
  pitch = 0;
  x = 0;
  y = 0;
  focal = 1;

  lay(stop: Stop, plate: Box, { width, height }: Size): this {
    const tall = width / height <= TALL_ASPECT;
    if (stop === 'hero') {
      return this.set(
        tall ? TALL_HERO : SHOTS.hero,
        plate.left + plate.width / 2,
        plate.top + plate.height / 2,
        plate.height,
      );
    }
    return tall
      ? this.set(
          SHOTS[stop],
          width / 2,
          height * SUBJECT_DOWN_WHEN_TALL,
          Math.min(height * 2 * SUBJECT_DOWN_WHEN_TALL, width * PICTURE_HEIGHT.tall),
        )
      : this.set(
          SHOTS[stop],
          width * SUBJECT_ACROSS[stop],
          height / 2,
          Math.min(height, width * PICTURE_HEIGHT.wide),
        );
  }

  private set({ eye, yaw, pitch, fov }: Shot, x: number, y: number, pictureHeight: number): this {
    this.eye = eye;
    this.yaw = MathUtils.degToRad(yaw);
    this.pitch = MathUtils.degToRad(pitch);
    this.x = x;
    this.y = y;
    this.focal = pictureHeight / 2 / Math.tan(MathUtils.degToRad(fov) / 2);
    return this;
  }
}

const from = new Framing();
const to = new Framing();

/** Puts the camera `journey` stops along. At 0 it sees exactly what the page's still shows in `plate`. */
export function placeCamera(camera: PerspectiveCamera, journey: number, plate: Box, screen: Size): void {
  const leg = legAt(journey);
  from.lay(leg.from, plate, screen);
  to.lay(leg.to, plate, screen);
  const share = ease(leg.share);
  const { width, height } = screen;

  travel(from.eye, to.eye, leg, camera.position);
  camera.rotation.set(lerp(from.pitch, to.pitch, share), lerp(from.yaw, to.yaw, share), 0, 'YXZ');
  camera.fov = MathUtils.radToDeg(2 * Math.atan(height / 2 / lerp(from.focal, to.focal, share)));
  camera.near = DEPTH_RANGE.near;
  camera.far = DEPTH_RANGE.far;
  const x = lerp(from.x, to.x, share);
  const y = lerp(from.y, to.y, share);
  camera.setViewOffset(width, height, width / 2 - x, height / 2 - y, width, height);
  camera.updateMatrixWorld();
}
