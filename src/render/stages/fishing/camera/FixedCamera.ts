import { type PerspectiveCamera, Vector3 } from 'three';
import { fightOf, phaseOf } from '@/game/line/state';
import { bearing } from '@/game/space/body';
import type { World } from '@/game/world';
import { lerp } from '@/maths/scalar';
import type { Point } from '@/waters/types';
import { aimCamera, FIXED, type FixedShot, type Frame } from './framings';

/** Metres a second. Any slower, and she has stopped to fish. */
const UNDER_WAY = 0.15;
/** How far back in her frame a cut sets her, where 1 is its edge, so that she has room ahead. */
const LEAD = 0.7;
/** Where she stands across the screen when she faces up it. In the middle, she would hide the end of her line. */
const ASIDE = -0.3;

const probe = new Vector3();

function isFramed(camera: PerspectiveCamera, { x, z }: Point, { left, right, bottom, top }: Frame): boolean {
  probe.set(x, 0, z).project(camera);
  return probe.z < 1 && probe.x > left && probe.x < right && probe.y > bottom && probe.y < top;
}

/** With reduced motion the camera never glides. It cuts, so that she stays large and clear of the HUD. */
export class FixedCamera {
  private shot: FixedShot | null = null;
  private heading = 0;

  /** The next frame is a cut. */
  cut(): void {
    this.shot = null;
  }

  update(camera: PerspectiveCamera, world: World): void {
    const { angler, lure } = world;
    const [phase, fight] = [phaseOf(world), fightOf(world)];
    const shot = camera.aspect < 1 ? FIXED.tall : FIXED.wide;
    const steerable = phase === 'idle';
    const frame = steerable && angler.speed > UNDER_WAY ? shot.travelling : shot.fishing;
    const hook = fight ? fight.fish : phase === 'casting' || phase === 'bite' ? lure : null;
    const showsHook = !hook || isFramed(camera, hook, shot.hook);
    // Steering is north-up, so only a line that is out may turn the picture.
    const isTurned = steerable && this.heading !== 0;
    if (shot === this.shot && isFramed(camera, angler, frame) && showsHook && !isTurned) return;

    this.shot = shot;
    this.heading = hook ? bearing(angler, hook) : 0;
    const facing = hook ? 0 : angler.heading;
    const across = Math.sin(facing);
    aimCamera(camera, this.heading, shot.pitch, shot.fov);
    probe.set(
      lerp(ASIDE, across > 0 ? frame.left : frame.right, LEAD * Math.abs(across)),
      lerp(frame.bottom, frame.top, (1 - LEAD * Math.cos(facing)) / 2),
      0,
    );
    // The camera stands back along the ray through that point of the screen, until it is at its height.
    probe.unproject(camera).sub(camera.position);
    camera.position.set(angler.x, 0, angler.z).addScaledVector(probe, shot.height / probe.y);
    camera.updateMatrixWorld();
  }
}
