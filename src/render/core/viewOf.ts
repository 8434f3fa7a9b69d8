import { type Camera, Frustum, Matrix4 } from 'three';

const view = new Frustum();
const toClip = new Matrix4();

/** What a camera sees from where it now stands. The answer lasts until the next call. */
export function viewOf(camera: Camera): Frustum {
  camera.updateMatrixWorld();
  toClip.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse);
  return view.setFromProjectionMatrix(toClip);
}
