import type { BufferGeometry, Material, Mesh, Object3D } from 'three';

/** Frees the geometries and materials under `root`. Textures may be shared, so their owners free them. */
export function disposeTree(root: Object3D): void {
  root.traverse((object) => {
    const { geometry, material } = object as Partial<Mesh>;
    geometry?.dispose();
    [material ?? []].flat().forEach((each: Material) => each.dispose());
  });
}

export function replaceGeometry(mesh: Mesh, geometry: BufferGeometry): void {
  mesh.geometry.dispose();
  mesh.geometry = geometry;
}
