import { FrontSide, type Material, type Mesh, Triangle } from 'three';
import { facesHall, hiddenBy } from './sightLines';

/**
 * A mesh in the water, with the triangles that can be seen from the hall put first, so that the rest can be left out.
 * Half of the scenery is behind the ribs, under the sand or turned away, and is wanted only when the eye follows a fish in.
 */
export class TrimmedMesh {
  private seenCorners = Infinity;

  /** `sway` is the farthest that its shader moves a vertex. */
  constructor(
    private readonly mesh: Mesh,
    private readonly sway = 0,
  ) {}

  /** Call it when the geometry or the window has changed. */
  trim(spread: number): void {
    const { index, attributes } = this.mesh.geometry;
    if (!index) return;
    const { position } = attributes;
    const isTwoSided = (this.mesh.material as Material).side !== FrontSide;
    const face = new Triangle();
    const masks = Array.from({ length: position.count }, (_, vertex) =>
      hiddenBy(face.a.fromBufferAttribute(position, vertex), spread, this.sway),
    );
    const [seen, unseen]: number[][] = [[], []];
    for (let first = 0; first < index.count; first += 3) {
      const [a, b, c] = [index.getX(first), index.getX(first + 1), index.getX(first + 2)];
      const isHidden = (masks[a] & masks[b] & masks[c]) !== 0;
      const shows =
        !isHidden && (isTwoSided || facesHall(face.setFromAttributeAndIndices(position, a, b, c)));
      (shows ? seen : unseen).push(a, b, c);
    }
    this.seenCorners = seen.length;
    index.copyArray(seen.concat(unseen)).needsUpdate = true;
  }

  show(fromHall: boolean): void {
    this.mesh.geometry.setDrawRange(0, fromHall ? this.seenCorners : Infinity);
  }
}
