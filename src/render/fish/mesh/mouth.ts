import { Vector3 } from 'three/src/math/Vector3.js';
import type { Body, Point } from '@/anatomy/Body';
import type { Spike } from '@/anatomy/growths';
import { rgb } from '@/anatomy/skin/color';
import { teethOf } from '@/anatomy/teeth';
import { lerp, smoothstep, TAU } from '@/maths/scalar';
import { type MeshBuilder, ONE_SIDE, type PatchOptions, vector } from './MeshBuilder';
import { PART, type Vertex } from './vertex';

const IVORY = '#d9d2bd';
const FLESH = rgb('#a87c76');
/** The most that a breath moves the tip of the jaw. */
const WIDEST_BREATH = 2;

export const jawSteps = (mesh: MeshBuilder): number =>
  mesh.steps(mesh.body.form.mouth.corner[0] > 15 ? 18 : 12, 3);

/** How a point of the closed lower jaw moves at the top of a breath. */
export function jawStroke(body: Body, closed: Point): Point {
  const drop = closed.y - body.openJaw({ ...closed }).y;
  return { x: 0, y: -drop * Math.min(0.55, WIDEST_BREATH / (body.form.mouth.gape + 1e-6)), z: 0 };
}

/** A tooth or a prickle: a cone that curves toward its tip. */
export function addSpike(
  mesh: MeshBuilder,
  { root, tip, radius }: Spike,
  look: Omit<Vertex, 'position'> & { flatten?: number },
  options?: PatchOptions,
): void {
  const ringAt = (along: number): Vertex & { radius: number } => ({
    ...look,
    position: vector(root)
      .lerp(tip, along)
      .setX(lerp(root.x, tip.x, along * (0.6 + 0.4 * along))),
    radius: radius * (1 - along),
  });
  mesh.tube(mesh.steps(3, 1), mesh.density > 0.6 ? 4 : 3, ringAt, options);
}

function addJaw(mesh: MeshBuilder, lower: boolean): void {
  const { body } = mesh;
  const { lip, lipColor, lining = 1, teeth } = body.form.mouth;
  const strokeAt = (share: number): Point | undefined =>
    lower ? jawStroke(body, body.jawRim(share, false)) : undefined;

  mesh.patch(
    jawSteps(mesh),
    1,
    (share, inward) => {
      const position = body.jawRim(share, lower);
      position.z *= 1 - inward;
      const light = lerp(0.9, 0.12, smoothstep(0, 0.75, share)) * (lower ? 1 : 0.7) * Math.sqrt(lining);
      return {
        position,
        part: PART.cavity,
        color: FLESH.map((channel) => Math.min(channel * light, 1)),
        stroke: strokeAt(share),
      };
    },
    { flip: !lower },
  );

  if (mesh.fine || lipColor) {
    mesh.tube(jawSteps(mesh), mesh.steps(8, 4), (share) => ({
      position: vector(body.jawRim(share, lower)).add({
        x: lip * 0.55 * (1 - share),
        y: lip * (lower ? -0.3 : 0.3),
        z: -lip * 0.55 * share,
      }),
      radius: lip * lerp(1, 0.6, share ** 3) * smoothstep(1.02, 0.9, share),
      uv: mesh.skinUv(
        Math.max(1.5, body.jawX(share)),
        body.seamTurn(body.jawX(share)) + (lower ? -0.12 : 0.22),
      ),
      stroke: strokeAt(share),
      ...(lipColor && { part: PART.plain, color: rgb(lipColor) }),
    }));
  }

  if (!teeth || (!mesh.fine && teeth.length < 2 && !teeth.fangs)) return;
  for (const tooth of teethOf(body, lower, Math.min(1, mesh.density * 3))) {
    const stroke = lower
      ? jawStroke(body, { ...tooth.root, x: Math.max(tooth.root.x, body.mouthStart) })
      : undefined;
    addSpike(mesh, tooth, {
      part: PART.plain,
      color: rgb(teeth.color ?? IVORY),
      stroke,
      flatten: teeth.shape === 'blade' ? 0.4 : 1,
    });
  }
}

/** A lamprey's funnel, which faces forward and down, lined with rings of teeth. */
function addSucker(mesh: MeshBuilder, radius: number): void {
  const facing = new Vector3(-0.62, -0.78, 0);
  const [up, side] = [new Vector3(-0.78, 0.62, 0), new Vector3(0, 0, 1)];
  const centre = vector(mesh.body.point(radius * 0.75, 0))
    .setZ(0)
    .addScaledVector(facing, radius * 0.85);
  const onDisc = (out: number, around: number, rise: number): Vector3 =>
    centre
      .clone()
      .addScaledVector(up, out * radius * Math.cos(around * TAU))
      .addScaledVector(side, out * radius * Math.sin(around * TAU))
      .addScaledVector(facing, rise * radius);
  const facets = mesh.steps(20, 6);

  mesh.patch(
    2,
    facets,
    (u, around) => ({ position: onDisc(lerp(0.5, 1, u * u), around, u - 1), uv: mesh.skinUv(radius, 0.3) }),
    { sides: ONE_SIDE, flip: true, twoFaced: true },
  );
  mesh.patch(
    2,
    facets,
    (u, around) => ({
      position: onDisc(u, around, 0.15 * (u - 1)),
      part: PART.cavity,
      color: FLESH.map((channel) => channel * u),
    }),
    { sides: ONE_SIDE, twoFaced: true },
  );
  if (!mesh.fine) return;
  for (let tooth = 0; tooth < 36; tooth++) {
    const [out, around] = [0.35 + 0.24 * (tooth % 3), tooth / 36];
    const spike = {
      root: onDisc(out, around, -0.12),
      tip: onDisc(out - 0.1, around, 0.14),
      radius: radius * 0.08,
    };
    addSpike(mesh, spike, { part: PART.plain, color: rgb('#d8b45c') }, { sides: ONE_SIDE });
  }
}

/** A web of skin in the corner of a wide mouth, so that the far side of the world does not show through it. */
function addCheeks(mesh: MeshBuilder): void {
  const { body } = mesh;
  const dark = FLESH.map((channel) => channel * 0.16);
  mesh.patch(
    mesh.steps(4, 1),
    2,
    (aft, down) => {
      const share = lerp(down === 0.5 ? 0.76 : 0.62, 1, aft);
      const position = vector(body.jawRim(share, false)).lerp(body.jawRim(share, true), down);
      const stroke = vector(jawStroke(body, body.jawRim(share, false))).multiplyScalar(down);
      return { position: position.setZ(position.z * 0.8), stroke, part: PART.cavity, color: dark };
    },
    { twoFaced: true },
  );
}

export function addMouth(mesh: MeshBuilder): void {
  const { gape, sucker } = mesh.body.form.mouth;
  if (sucker) addSucker(mesh, sucker);
  if (gape > 1.5) addCheeks(mesh);
  if (gape) for (const lower of [false, true]) addJaw(mesh, lower);
}
