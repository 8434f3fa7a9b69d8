import { type Camera, Frustum, Matrix4 } from 'three';

const view = new Frustum();
const [toClip, before] = [new Matrix4(), new Matrix4().multiplyScalar(0)];

/** What a camera sees from where it now stands. The answer lasts until the next call. */
export function viewOf(camera: Camera): Frustum {
  camera.updateMatrixWorld();
  toClip.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse);
  // Several parts of a scene ask in each frame.
  return toClip.equals(before) ? view : view.setFromProjectionMatrix(before.copy(toClip));
}
