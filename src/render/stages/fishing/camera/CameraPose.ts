import { Euler, MathUtils, Matrix4, Object3D, type PerspectiveCamera, Quaternion, Vector3 } from 'three';
import { lerp } from '@/maths/scalar';

const CLIP = { near: 0.1, far: 1000 };

const angles = new Euler(0, 0, 0, 'YXZ');
const basis = new Matrix4();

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
}
