import { Vector3 } from 'three/src/math/Vector3.js';
import type { Point } from '@/anatomy/Body';
import { almond, eyeSitesOf, normalAt } from '@/anatomy/growths';
import { rgb } from '@/anatomy/skin/color';
import type { ExtraEye } from '@/anatomy/types';
import { clamp, TAU } from '@/maths/scalar';
import { segments } from '@/render/core/geometry/grid';
import { addPatch, addTube, BOTH_SIDES, type FishDraft, ONE_SIDE, skinUv, vector } from './patches';
import { PART, type Vertex } from './vertex';

interface Dome {
  centre: Vector3;
  outward: Vector3;
  radius: number;
  /** Its height, in radii. */
  bulge: number;
  /** Reshapes its disc. */
  outline?: typeof almond;
}

/** The shader knows an eye that a curse has opened by its having no pupil of its own. */
const EXTRA = { color: rgb('#ffc8d8'), extra: 0 };

const sidesOf = ({ body }: FishDraft): number[] => (body.form.flatfish ? ONE_SIDE : BOTH_SIDES);
const facetsOf = (draft: FishDraft): number => segments(draft, 20, 6);

/** The shader draws the iris and pupil on it, so they are crisp at any size. */
function addDome(
  draft: FishDraft,
  { centre, outward, radius, bulge, outline }: Dome,
  look: Partial<Vertex>,
): void {
  const aft = new Vector3(1, 0.01, 0).projectOnPlane(outward).normalize();
  const up = outward.clone().cross(aft);
  const vertexAt = (ring: number, around: number): Vertex => {
    const out = Math.sin((ring * Math.PI) / 2);
    const uv = [out * Math.cos(around * TAU), out * Math.sin(around * TAU)] as const;
    const [dx, dy] = outline?.(...uv) ?? uv;
    const offset = aft.clone().multiplyScalar(dx).addScaledVector(up, dy);
    const dome = Math.sqrt(clamp(1 - out * out));
    const position = centre
      .clone()
      .addScaledVector(offset, radius)
      .addScaledVector(outward, radius * (bulge * dome - 0.06));
    const normal = offset
      .multiplyScalar(0.9)
      .addScaledVector(outward, dome * 0.7 + 0.1)
      .normalize();
    return { ...look, position, normal, part: PART.eye, uv };
  };
  // Extra eyes are large, and would show their corners.
  const [rings, facets] = look === EXTRA ? [2, 8] : [1, 0];
  addPatch(draft, segments(draft, 6, rings), Math.max(facetsOf(draft), facets), vertexAt, {
    sides: sidesOf(draft),
  });
}

function addEye(draft: FishDraft, x: number, turn: number): void {
  const { body } = draft;
  const { eye, flatfish } = body.form;
  const { radius, pupil = 0.56, glow } = eye;
  const root = vector(body.point(x, turn));
  const outward = vector(normalAt(body, x, turn));
  // An eye on top of the head sits in a turret and looks out to the side.
  const onTop = !flatfish && outward.y > 0.8;
  const stalk = onTop || flatfish ? radius * 0.45 : 0;
  if (onTop) outward.add({ x: -0.15, y: 0, z: 0.8 }).normalize();
  const centre = root.clone().addScaledVector(outward, stalk);
  const bulge = eye.bulge ?? (stalk ? 0.7 : 0.42);
  addDome(draft, { centre, outward, radius, bulge }, { color: rgb(eye.iris), glow, extra: pupil });
  if (!stalk) return;
  const uv = skinUv(draft, x + 2 * radius, turn);
  const foot = root.clone().addScaledVector(outward, -radius);
  addTube(
    draft,
    2,
    facetsOf(draft),
    (share) => ({ position: foot.clone().lerp(centre, share), radius: radius * (1.35 - 0.35 * share), uv }),
    { sides: sidesOf(draft) },
  );
}

function addExtraEye(draft: FishDraft, { at: [x, level], radius }: ExtraEye): void {
  const { body } = draft;
  const turn = body.turnAt(level);
  const [centre, outward] = [body.point(x, turn), normalAt(body, x, turn)].map(vector);
  addDome(draft, { centre, outward, radius, bulge: 0.5, outline: almond }, EXTRA);
}

/** A ball on the midline, which looks out to both sides. */
export function addEyeball(draft: FishDraft, centre: Point, radius: number): void {
  addDome(draft, { centre: vector(centre), outward: new Vector3(0, 0, 1), radius, bulge: 1 }, EXTRA);
}

export function addEyes(draft: FishDraft): void {
  for (const { x, turn } of eyeSitesOf(draft.body)) addEye(draft, x, turn);
  for (const eye of draft.body.form.extraEyes ?? []) addExtraEye(draft, eye);
}
