import { Group, Matrix4, Vector3 } from 'three';
import { clamp, damp, wrapAngle } from '@/maths/scalar';
import { keepOffRock } from '@/render/environment/altar/face';
import { afloatAt } from '@/render/environment/altar/route';
import { SKIFF } from '@/waters/measures';
import type { HeroineCue } from '../cue';
import { AXIS } from '../rig/measures';

/** Faster than these, in metres and radians a second, she was put there and did not travel. */
const FASTEST = { travel: 12, turn: 12 };
const skiffOrigin = new Vector3();
const shift = new Vector3();

/** The cue's world, seen from her own frame. All her motion is worked out there, so no teleport can upset it. */
export class Surroundings {
  /** Carries her frame into the world. */
  readonly frame = new Group();
  readonly fromWorld = new Matrix4();
  /** From the skiff's frame to hers. */
  readonly skiff = new Matrix4();
  /** From the face's frame to hers, while she climbs. */
  readonly rock = new Matrix4();
  /** Square to what she stands on. */
  readonly groundUp = AXIS.y.clone();
  readonly velocity = new Vector3();
  readonly lineEnd = new Vector3(0, 0, 5);
  /** Radians to her left at which the camera stands. Until it is known, it is behind her. */
  eyeBearing = Math.PI;
  /** Radians a second, to her left. */
  turning = 0;
  waterLevel = 0;
  private readonly toRock = new Matrix4();
  private climbing = false;
  private aboard = 0;
  private placed = false;

  update(cue: HeroineCue, seconds: number): void {
    const { frame } = this;
    const yaw = Math.PI - cue.heading;
    if (this.placed && seconds > 0) {
      shift.subVectors(cue.position, frame.position).applyAxisAngle(AXIS.y, -yaw).divideScalar(seconds);
      if (shift.length() < FASTEST.travel) this.velocity.lerp(shift, damp(0, 1, 8, seconds));
      const turning = wrapAngle(yaw - frame.rotation.y) / seconds;
      this.turning = damp(this.turning, Math.abs(turning) < FASTEST.turn ? turning : 0, 10, seconds);
    }
    frame.position.copy(cue.position);
    frame.rotation.y = yaw;
    frame.updateMatrix();
    this.fromWorld.copy(frame.matrix).invert();
    this.waterLevel = -cue.position.y;
    if (cue.lineEnd) this.lineEnd.copy(cue.lineEnd).applyMatrix4(this.fromWorld);

    const skiff = cue.deck ?? cue.skiff;
    if (skiff) this.skiff.multiplyMatrices(this.fromWorld, skiff);
    // In a mantle the deck's tilt reaches her as she reaches the deck.
    const floor = skiffOrigin.set(0, SKIFF.floor, 0).applyMatrix4(this.skiff).y;
    this.aboard = cue.deck ? (cue.action === 'mantling' ? clamp(1 - 2 * floor) * cue.progress : 1) : 0;
    this.climbing = cue.climb !== null;
    if (cue.climb) {
      this.toRock.copy(this.rock.multiplyMatrices(this.fromWorld, cue.climb.rock)).invert();
      this.aboard = afloatAt(cue.climb.moment);
    }
    this.groundUp
      .setFromMatrixColumn(this.skiff, 1)
      .lerp(AXIS.y, 1 - this.aboard)
      .normalize();
    this.placed = true;
  }

  watchFrom(eye: Vector3): void {
    shift.copy(eye).applyMatrix4(this.fromWorld);
    this.eyeBearing = Math.atan2(shift.x, shift.z);
  }

  keepOffRock(point: Vector3, clearance: number): void {
    if (this.climbing) keepOffRock(point.applyMatrix4(this.toRock), clearance).applyMatrix4(this.rock);
  }

  groundAt(x: number, z: number): number {
    return -(this.groundUp.x * x + this.groundUp.z * z) / this.groundUp.y;
  }
}
