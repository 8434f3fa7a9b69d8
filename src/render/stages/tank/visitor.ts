import { DoubleSide, Mesh, MeshBasicMaterial, Shape, ShapeGeometry, SplineCurve, Vector2 } from 'three';

/** The angler from behind, as flat outlines in metres. */
const OUTLINES = {
  head: [
    [0, 1.71],
    [0.075, 1.68],
    [0.09, 1.58],
    [0.045, 1.48],
    [0.045, 1.4],
    [-0.045, 1.4],
    [-0.045, 1.48],
    [-0.09, 1.58],
    [-0.075, 1.68],
  ],
  ponytail: [
    [0, 1.66],
    [-0.05, 1.78],
    [-0.15, 1.74],
    [-0.19, 1.55],
    [-0.3, 1.28],
    [-0.15, 1.42],
    [-0.1, 1.62],
  ],
  cape: [
    [0, 1.45],
    [0.2, 1.4],
    [0.23, 1.28],
    [0.16, 1.05],
    [0.22, 0.62],
    [0.02, 0.55],
    [-0.2, 0.56],
    [-0.4, 0.48],
    [-0.27, 0.95],
    [-0.23, 1.3],
    [-0.19, 1.41],
  ],
  arm: [
    [0.16, 1.38],
    [0.25, 1.3],
    [0.3, 1.13],
    [0.47, 1.16],
    [0.47, 1.09],
    [0.26, 1.04],
    [0.17, 1.2],
  ],
  rightLeg: [
    [0.16, 0.7],
    [0.15, 0.36],
    [0.12, 0.1],
    [0.16, 0],
    [0.05, 0],
    [0.05, 0.3],
    [0.02, 0.7],
  ],
  leftLeg: [
    [-0.02, 0.7],
    [-0.06, 0.3],
    [-0.08, 0],
    [-0.19, 0],
    [-0.15, 0.1],
    [-0.17, 0.36],
    [-0.16, 0.7],
  ],
  rod: [
    [0.42, 0],
    [0.43, 1.1],
    [0.49, 1.9],
    [0.66, 2.5],
    [0.515, 1.9],
    [0.47, 1.1],
    [0.46, 0],
  ],
};
const STANDS = { x: -1.6, z: 1.4, scale: 1.2 };

/** A person at the glass of a crowded tank, for scale. */
export function buildVisitor(): Mesh {
  const shapes = Object.values(OUTLINES).map((outline) => {
    const curve = new SplineCurve(outline.map(([x, y]) => new Vector2(x, y)));
    return new Shape(curve.getPoints(outline.length * 5));
  });
  const { x, z, scale } = STANDS;
  const geometry = new ShapeGeometry(shapes).scale(scale, scale, 1).translate(x, 0, z);
  return new Mesh(geometry, new MeshBasicMaterial({ color: '#030608', side: DoubleSide }));
}
