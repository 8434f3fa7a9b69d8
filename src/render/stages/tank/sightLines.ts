import { type Triangle, Vector3 } from 'three';
import { TAU } from '@/maths/scalar';
import { APERTURE } from './hall';
import { EYE, seabedY } from './space';

/** The box where the eye stays while it looks at the whole window, with a little to spare. */
const STANDING = {
  across: EYE.drift + 0.1,
  rise: 0.1,
  nearest: EYE.nearest - 0.1,
  farthest: EYE.distance + 0.1,
};
/** Its eight corners. */
const EYES = [-1, 1].flatMap((side) =>
  [-1, 1].flatMap((up) =>
    [STANDING.nearest, STANDING.farthest].map(
      (z) => new Vector3(side * STANDING.across, EYE.height + up * STANDING.rise, z),
    ),
  ),
);

/** Straight edges that fence the window in. Each has a bit in `hiddenBy`, and the next bit is for the sand. */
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

/** A bit for each thing that hides this point from the whole hall. A triangle is hidden if its corners share one. */
export function hiddenBy(point: Vector3, spread: number, sway: number): number {
  let mask = (1 << FENCES) - 1;
  const onGlass = new Vector3();
  for (const eye of EYES) {
    onGlass.lerpVectors(eye, point, eye.z / (eye.z - point.z)).x /= spread;
    for (let edge = 0; edge < FENCES && mask; edge++)
      if (onGlass.dot(EDGES[edge].outward) < EDGES[edge].reach + sway / spread) mask &= ~(1 << edge);
  }
  return point.y < seabedY(point.x, point.z) - BURIED.depth ? mask | BURIED.bit : mask;
}

const sight = new Vector3();

export const facesHall = (face: Triangle): boolean =>
  EYES.some((eye) => face.isFrontFacing(sight.subVectors(face.a, eye)));
