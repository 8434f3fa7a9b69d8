import { type Mesh, Triangle, Vector3 } from 'three';
import { EYE, seabedY, SURFACE_Y } from './space';

/** How far from its usual place the eye may be, and still count as looking from the hall. */
const LEEWAY = new Vector3(EYE.sway + 0.1, 0.1, 0.1);
const STANDING = new Vector3(0, EYE.height, EYE.distance);
/** The corners of that box. */
const EYES = [-1, 1].flatMap((x) =>
  [-1, 1].flatMap((y) => [-1, 1].map((z) => new Vector3(x, y, z).multiply(LEEWAY).add(STANDING))),
);
const BURIED = 0.2;

const sight = new Vector3();

export const isInHall = (eye: Vector3): boolean =>
  (['x', 'y', 'z'] as const).every((axis) => Math.abs(eye[axis] - STANDING[axis]) <= LEEWAY[axis]);

function showsFromHall(face: Triangle): boolean {
  const corners = [face.a, face.b, face.c];
  return (
    corners.some(({ x, y, z }) => y > seabedY(x, z) - BURIED) &&
    corners.some(({ y }) => y < SURFACE_Y) &&
    EYES.some((eye) => face.isFrontFacing(sight.subVectors(face.a, eye)))
  );
}

/**
 * A mesh in the water, with the triangles that can be seen from the hall put first, so that the rest can be left out.
 * Over half of the stone is under the sand or turned away, and is wanted only when the eye goes after a fish.
 */
export class TrimmedMesh {
  private seenCorners = Infinity;

  constructor(private readonly mesh: Mesh) {}

  /** Call it when the geometry has changed. */
  trim(): void {
    const { index, attributes } = this.mesh.geometry;
    if (!index) return;
    const face = new Triangle();
    const [seen, unseen]: number[][] = [[], []];
    for (let first = 0; first < index.count; first += 3) {
      const [a, b, c] = [index.getX(first), index.getX(first + 1), index.getX(first + 2)];
      face.setFromAttributeAndIndices(attributes.position, a, b, c);
      (showsFromHall(face) ? seen : unseen).push(a, b, c);
    }
    this.seenCorners = seen.length;
    index.copyArray(seen.concat(unseen)).needsUpdate = true;
  }

  show(eye: Vector3): void {
    this.mesh.geometry.setDrawRange(0, isInHall(eye) ? this.seenCorners : Infinity);
  }
}
