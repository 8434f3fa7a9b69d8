import { DoubleSide, Mesh, MeshBasicMaterial, Raycaster, Vector3 } from 'three';

export const DOWN = new Vector3(0, -1, 0);

export function meshesOf(root) {
  const meshes = [];
  root.updateMatrixWorld(true);
  root.traverse((object) => object.isMesh && meshes.push(object));
  return meshes;
}

/** The named meshes' triangles that touch a box, so that a ray has few to try. */
export function surfacesWithin(root, names, box) {
  const corner = new Vector3();
  return meshesOf(root)
    .filter(({ name }) => names.includes(name))
    .map(({ geometry, matrixWorld }) => {
      const placed = geometry.clone().applyMatrix4(matrixWorld);
      const kept = [];
      for (let at = 0; at < geometry.index.count; at += 3) {
        const triangle = geometry.index.array.subarray(at, at + 3);
        const touches = (index) =>
          box.containsPoint(corner.fromBufferAttribute(placed.attributes.position, index));
        if (triangle.some(touches)) kept.push(...triangle);
      }
      return new Mesh(placed.setIndex(kept), new MeshBasicMaterial({ side: DoubleSide }));
    });
}

export const firstHit = (meshes, from, direction) =>
  new Raycaster(from, direction).intersectObjects(meshes, false)[0]?.point;

/** Sorts points into groups, joining any two that are within `reach`. */
export function clustersOf(points, reach) {
  const left = new Set(points);
  const clusters = [];
  for (const seed of left) {
    const cluster = [seed];
    left.delete(seed);
    for (const member of cluster) {
      for (const other of left)
        if (member.distanceTo(other) <= reach && left.delete(other)) cluster.push(other);
    }
    clusters.push(cluster);
  }
  return clusters;
}
