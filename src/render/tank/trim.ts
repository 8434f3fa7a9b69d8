import { FrontSide, type Material, type Mesh, Triangle, Vector3 } from 'three';
import { TAU } from '@/maths/scalar';
import { APERTURE } from './hall';
import { EYE, seabedY } from './space';

/** The corners of the patch where the eye stays while it looks at the whole window, with a little to spare. */
const STANDING = {
  across: EYE.drift + 0.1,
  rise: 0.1,
  nearest: EYE.nearest - 0.1,
  farthest: EYE.distance + 0.1,
};
const EYES = [-1, 1].flatMap((side) =>
  [-1, 1].flatMap((up) =>
    [STANDING.nearest, STANDING.farthest].map(
      (z) => new Vector3(side * STANDING.across, EYE.height + up * STANDING.rise, z),
    ),
  ),
);

/** Straight edges that fence the window in. Each has a bit in a vertex's mask, and the next bit is for the sand. */
const FENCES = 24;
const BURIED = { bit: 1 << FENCES, depth: 0.2 };
const OUTLINE = APERTURE.getPoints(150);
const EDGES = Array.from({ length: FENCES }, (_, index) => {
  const outward = new Vector3(Math.cos((TAU * index) / FENCES), Math.sin((TAU * index) / FENCES), 0);
  return { outward, reach: Math.max(...OUTLINE.map((point) => point.dot(outward))) };
});

export const isInHall = ({ x, y, z }: Vector3): boolean =>
  Math.abs(x) <= STANDING.across &&
  Math.abs(y - EYE.height) <= STANDING.rise &&
  z >= STANDING.nearest &&
  z <= STANDING.farthest;

/** The bits of whatever hides this point from every eye. */
function hiddenBy(point: Vector3, spread: number, sway: number): number {
  let mask = (1 << FENCES) - 1;
  const onGlass = new Vector3();
  for (const eye of EYES) {
    onGlass.lerpVectors(eye, point, eye.z / (eye.z - point.z)).x /= spread;
    for (let edge = 0; edge < FENCES && mask; edge++)
      if (onGlass.dot(EDGES[edge].outward) < EDGES[edge].reach + sway / spread) mask &= ~(1 << edge);
  }
  return point.y < seabedY(point.x, point.z) - BURIED.depth ? mask | BURIED.bit : mask;
}

/**
 * A mesh in the water, with the triangles that can be seen from the hall put first, so that the rest can be left out.
 * Half of the scenery is behind the ribs, under the sand or turned away, and is wanted only when the eye follows a fish in.
 */
export class Trimmed {
  private seen = Infinity;

  /** `sway` is the farthest that its shader moves a vertex. */
  constructor(
    readonly mesh: Mesh,
    private readonly sway = 0,
  ) {}

  /** Call it when the geometry or the window has changed. */
  trim(spread: number): void {
    const { geometry, material } = this.mesh;
    const { position } = geometry.attributes;
    const corners = geometry.index?.array ?? [];
    const face = new Triangle();
    const masks = Array.from({ length: position.count }, (_, vertex) =>
      hiddenBy(face.a.fromBufferAttribute(position, vertex), spread, this.sway),
    );
    const [seen, unseen]: number[][] = [[], []];
    const sight = new Vector3();
    const facesEye = (eye: Vector3): boolean => face.isFrontFacing(sight.subVectors(face.a, eye));
    for (let corner = 0; corner < corners.length; corner += 3) {
      const [a, b, c] = [corners[corner], corners[corner + 1], corners[corner + 2]];
      face.setFromAttributeAndIndices(position, a, b, c);
      const shows =
        !(masks[a] & masks[b] & masks[c]) &&
        ((material as Material).side !== FrontSide || EYES.some(facesEye));
      (shows ? seen : unseen).push(a, b, c);
    }
    this.seen = seen.length;
    geometry.index?.copyArray(seen.concat(unseen));
    if (geometry.index) geometry.index.needsUpdate = true;
  }

  show(fromHall: boolean): void {
    this.mesh.geometry.setDrawRange(0, fromHall ? this.seen : Infinity);
  }
}
