import { Euler, MathUtils, Matrix4, Object3D, type PerspectiveCamera, Quaternion, Vector3 } from 'three';
import { lerp, wrapAngle } from '@/maths/scalar';

const CLIP = { near: 0.1, far: 1000 };

const angles = new Euler(0, 0, 0, 'YXZ');
const otherAngles = angles.clone();
const inverse = new Quaternion();
const basis = new Matrix4();
const [seen, otherSeen] = [new Vector3(), new Vector3()];

/** Where a camera stands, which way it faces, and its vertical field of view in degrees. */
export class CameraPose {
  readonly position = new Vector3();
  readonly rotation = new Quaternion();
  fov = 50;

  copy({ position, rotation, fov }: CameraPose): this {
    this.position.copy(position);
    this.rotation.copy(rotation);
    this.fov = fov;
    return this;
  }

  /** Moves a share of the way to another pose, in a straight line. */
  lerp({ position, rotation, fov }: CameraPose, share: number): void {
    this.position.lerp(position, share);
    this.rotation.slerp(rotation, share);
    this.fov = lerp(this.fov, fov, share);
  }

  /**
   * Moves a share of the way to another pose, round `pivot`, which stays in the picture if both poses have it. It never rolls.
   * It returns the whole turn. Given that back as `lastTurn`, a swing of about half a circle keeps to one way round.
   */
  swingRound(pivot: Vector3, other: CameraPose, share: number, lastTurn = 0): number {
    this.toView(seen.copy(pivot)).lerp(other.toView(otherSeen.copy(pivot)), share);
    angles.setFromQuaternion(this.rotation);
    otherAngles.setFromQuaternion(other.rotation);
    const turn = lastTurn + wrapAngle(otherAngles.y - angles.y - lastTurn);
    this.rotation.setFromEuler(angles.set(lerp(angles.x, otherAngles.x, share), angles.y + share * turn, 0));
    this.position.subVectors(pivot, seen.applyQuaternion(this.rotation));
    this.fov = lerp(this.fov, other.fov, share);
    return turn;
  }

  /** The heading is in radians, and the pitch in degrees. */
  aim(heading: number, pitch: number): void {
    this.rotation.setFromEuler(angles.set(MathUtils.degToRad(pitch), -heading, 0));
  }

  lookAt(target: Vector3): void {
    this.rotation.setFromRotationMatrix(basis.lookAt(this.position, target, Object3D.DEFAULT_UP));
  }

  direction(out: Vector3): Vector3 {
    return out.set(0, 0, -1).applyQuaternion(this.rotation);
  }

  applyTo(camera: PerspectiveCamera): void {
    camera.position.copy(this.position);
    camera.quaternion.copy(this.rotation);
    Object.assign(camera, CLIP).fov = this.fov;
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
  }

  private toView(point: Vector3): Vector3 {
    return point.sub(this.position).applyQuaternion(inverse.copy(this.rotation).invert());
  }
}
