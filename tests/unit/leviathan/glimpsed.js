import { Mesh, PerspectiveCamera, Raycaster, Vector3 } from 'three';
import { Glimpse } from '@/render/actors/leviathan/deep/Glimpse';

const FRAME = 0.5;

/**
 * Watches one pass from a place under water, with `stone` as the rock's geometry.
 * Returns the metres by which its backbone was seen to clear that, or null if it was never seen.
 */
export function gapInPass(water, stone, { x, y, z, heading }) {
  const eye = new PerspectiveCamera(50, 16 / 9);
  eye.position.set(x, y, z);
  eye.rotation.y = -heading;
  eye.updateMatrixWorld();
  const rock = stone.attributes.position;
  const glimpse = new Glimpse(() => rock);
  const joints = [];
  for (let frame = 0; frame < 60; frame++) {
    glimpse.update(water, eye, true, FRAME, false);
    if (!glimpse.root.visible) continue;
    joints.push(...glimpse.body.spine.joints.filter((_, index) => index % 12 === 0).map((at) => at.clone()));
  }

  const vertex = new Vector3();
  function gapOf(joint) {
    let gap = Infinity;
    for (let index = 0; index < rock.count; index++)
      gap = Math.min(gap, vertex.fromBufferAttribute(rock, index).distanceToSquared(joint));
    return Math.sqrt(gap);
  }
  function isHidden(joint) {
    const way = joint.clone().sub(eye.position);
    const ray = new Raycaster(eye.position, way.clone().normalize(), 0, way.length());
    return ray.intersectObject(new Mesh(stone)).length > 0;
  }
  const nearest = joints
    .filter((joint) => Math.abs(joint.clone().project(eye).x) < 1)
    .map((joint) => ({ joint, gap: gapOf(joint) }))
    .sort((one, other) => one.gap - other.gap)
    .find(({ joint }) => !isHidden(joint));
  return nearest?.gap ?? null;
}
