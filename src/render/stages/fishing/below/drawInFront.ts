import type { Object3D } from 'three';

/** Of the depth buffer. Scenery has this part only within a hair of the near plane. */
const FRONT = 0.1;

/**
 * The rules know nothing of a set, so the lure and its fish may pass behind a rock, or into one. The meshes under `root`
 * are drawn over all else, and still hide one another as they should.
 */
export function drawInFront(root: Object3D): void {
  root.traverse((object) => {
    object.onBeforeRender = (renderer) => renderer.getContext().depthRange(0, FRONT);
    object.onAfterRender = (renderer) => renderer.getContext().depthRange(0, 1);
  });
}
