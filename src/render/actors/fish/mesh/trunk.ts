import type { Vector3 } from 'three/src/math/Vector3.js';
import { type Body, uFromX, xFromU } from '@/anatomy/Body';
import { normalAt } from '@/anatomy/growths';
import { rgb } from '@/anatomy/skin/color';
import type { Pair } from '@/anatomy/types';
import { samples } from '@/maths/curves';
import { lerp, smoothstep } from '@/maths/scalar';
import { segments } from '@/render/core/geometry/grid';
import { jawMotion, jawSteps } from './mouth';
import { addPatch, type FishDraft, ONE_SIDE, skinUv, vector } from './patches';
import { PART, type Vertex } from './vertex';

/** How far a flared gill cover swings, in multiples of its lift at rest. */
const FLARE = { out: 5, forward: 2.1 };
/** They start this share of the way along the cover. The rest is in body units. */
const GILLS = { from: 0.5, sunk: 0.35, rise: 0.9, color: rgb('#7c2a36') };

/** The x of each ring. The mouth and the profile's rows get their own, so a hammer or a wing tip survives a coarse draft. */
function ringsOf(draft: FishDraft): number[] {
  const { body } = draft;
  const { profile, wings, posture, mouth, swim } = body.form;
  const sinuous = wings !== undefined || posture !== undefined || swim.wavelength < 0.7;
  const count = sinuous ? segments(draft, 120, 24) : segments(draft, 64, 10);
  const rings = [0, 100, ...(mouth.gape ? samples(jawSteps(draft), (share) => body.jawX(share)) : [])];
  const offer = (x: number, room: number): void => {
    if (rings.every((ring) => Math.abs(uFromX(ring) - uFromX(x)) > room)) rings.push(x);
  };
  for (const [x] of profile) offer(x, 0.004);
  for (const x of samples(count, xFromU)) offer(x, 0.55 / count);
  return [...new Set(rings)].sort((a, b) => a - b);
}

/** The turn at `v` up one shell. A row always runs along the edge of a flat body, where the section bends most sharply. */
function shellTurn(body: Body, x: number, v: number, lower: boolean): number {
  const { wings, mouth } = body.form;
  const closing = wings && !body.mouthStart ? smoothstep(0, 8, x - mouth.corner[0]) : 0;
  const seam = body.seamTurn(x) * (1 - closing);
  if (lower) return lerp(-1, seam, v);
  if (!body.mouthStart || seam >= 0) return lerp(seam, 1, v);
  return v < 0.5 ? seam * (1 - 2 * v) : 2 * v - 1;
}

/** Two shells that meet along the mouth line, so that the lower jaw can open. */
export function addTrunk(draft: FishDraft, [from, to]: Pair): void {
  const { body } = draft;
  const { wings, flatfish, section } = body.form;
  const allRings = ringsOf(draft).filter((x) => x >= from && x <= to);
  const rows = segments(draft, wings ? 26 : section.back > 3 ? 20 : 14, wings ? 5 : 3);

  for (const lower of [false, true]) {
    const rings = lower ? allRings.filter((x) => x >= body.mouthStart) : allRings;
    const shellRows = body.mouthStart && !lower ? 2 * Math.ceil(rows * 0.8) : rows;
    const vertexAt = (_: number, v: number, column: number): Vertex => {
      const x = rings[column];
      const turn = shellTurn(body, x, v, lower);
      const position = body.point(x, turn);
      const motion = lower && jawMotion(body, position);
      return {
        position: lower ? body.openJaw(position) : position,
        normal: normalAt(body, x, turn),
        uv: skinUv(draft, x, turn),
        ...motion,
      };
    };
    addPatch(draft, rings.length - 1, shellRows, vertexAt, flatfish && { sides: ONE_SIDE });
    if (!flatfish) continue;
    const color = rgb(flatfish.blind);
    addPatch(
      draft,
      rings.length - 1,
      shellRows,
      (u, v, column) => ({ ...vertexAt(u, v, column), part: PART.plain, color }),
      { sides: [-1] },
    );
  }
}

/** A second skin that lifts toward its rear edge, which gives the cover a free margin that can pump and flare. */
export function addGillCover(draft: FishDraft): void {
  const { body } = draft;
  const { gill, flatfish, mouth } = body.form;
  if (!gill.cover || gill.slits || !draft.fine || mouth.corner[0] > gill.x * 0.8) return;
  const coverAt = (u: number, v: number): Vertex & { normal: Vector3; flare: Vector3 } => {
    const turn = lerp(-0.85, 0.5, v);
    const x = body.gillEdge(body.unitAt(turn).level) * lerp(0.8, 0.996, u);
    const normal = vector(normalAt(body, x, turn));
    const lift = Math.min(gill.x * 0.022, body.halfWidth(x) * 0.15) * u * Math.sin(v * Math.PI) ** 0.6;
    const position = vector(body.point(x, turn)).addScaledVector(normal, lift - 0.03);
    return {
      position,
      normal,
      uv: skinUv(draft, x, turn),
      stroke: normal.clone().multiplyScalar(-0.7 * lift),
      flare: vector({ x: -FLARE.forward * lift * u, y: 0, z: FLARE.out * lift }),
    };
  };
  // The gills lie hidden under the skin, and rise through it as the cover swings off them.
  const gillsAt = (u: number, v: number): Vertex => {
    const { position, normal, flare } = coverAt(lerp(GILLS.from, 1, u), v);
    return {
      position: vector(position).addScaledVector(normal, -flare.z / FLARE.out - GILLS.sunk),
      normal,
      part: PART.cavity,
      color: GILLS.color.map((channel) => channel * lerp(0.35, 1, u)),
      flare: { x: 0, z: Math.min(flare.z * 0.5, GILLS.rise) },
    };
  };
  const [rows, options] = [segments(draft, 24, 6), flatfish && { sides: ONE_SIDE }];
  addPatch(draft, segments(draft, 5, 2), rows, coverAt, options);
  addPatch(draft, 1, rows, gillsAt, options);
}
