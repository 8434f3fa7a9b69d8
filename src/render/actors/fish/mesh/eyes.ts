import { Vector3 } from 'three/src/math/Vector3.js';
import { eyeSitesOf, normalAt } from '@/anatomy/growths';
import { rgb } from '@/anatomy/skin/color';
import { clamp, TAU } from '@/maths/scalar';
import { segments } from '@/render/core/geometry/grid';
import { addPatch, addTube, BOTH_SIDES, type FishDraft, ONE_SIDE, skinUv, vector } from './patches';
import { PART, type Vertex } from './vertex';

/** A dome. The shader draws the iris and pupil on it, so they are crisp at any size. */
function addEye(draft: FishDraft, x: number, turn: number): void {
  const { body } = draft;
  const { eye, flatfish } = body.form;
  const { radius, pupil = 0.56, glow } = eye;
  const sides = flatfish ? ONE_SIDE : BOTH_SIDES;
  const root = vector(body.point(x, turn));
  const outward = vector(normalAt(body, x, turn));
  // An eye on top of the head sits in a turret and looks out to the side.
  const onTop = !flatfish && outward.y > 0.8;
  const stalk = onTop || flatfish ? radius * 0.45 : 0;
  if (onTop) outward.add({ x: -0.15, y: 0, z: 0.8 }).normalize();
  const centre = root.clone().addScaledVector(outward, stalk);
  const bulge = eye.bulge ?? (stalk ? 0.7 : 0.42);
  const aft = new Vector3(1, 0.01, 0).projectOnPlane(outward).normalize();
  const up = outward.clone().cross(aft);
  const facets = segments(draft, 20, 6);
  const color = rgb(eye.iris);

  const vertexAt = (ring: number, around: number): Vertex => {
    const out = Math.sin((ring * Math.PI) / 2);
    const [dx, dy] = [out * Math.cos(around * TAU), out * Math.sin(around * TAU)];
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
    return { position, normal, part: PART.eye, uv: [dx, dy], color, glow, extra: pupil };
  };
  addPatch(draft, segments(draft, 6, 1), facets, vertexAt, { sides });
  if (!stalk) return;
  const uv = skinUv(draft, x + 2 * radius, turn);
  const foot = root.clone().addScaledVector(outward, -radius);
  addTube(
    draft,
    2,
    facets,
    (share) => ({ position: foot.clone().lerp(centre, share), radius: radius * (1.35 - 0.35 * share), uv }),
    { sides },
  );
}

export function addEyes(draft: FishDraft): void {
  for (const { x, turn } of eyeSitesOf(draft.body)) addEye(draft, x, turn);
}
