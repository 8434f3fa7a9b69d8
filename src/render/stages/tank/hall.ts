import { DoubleSide, type IUniform, type Mesh, PlaneGeometry, Vector3 } from 'three';
import { ParametricGeometry } from 'three/addons/geometries/ParametricGeometry.js';
import { lerp, smoothstep, TAU } from '@/maths/scalar';
import type { Quality } from '@/render/core/quality';
import floorFragment from './glsl/floor.frag.glsl?raw';
import floorVertex from './glsl/floor.vert.glsl?raw';
import lipFragment from './glsl/lip.frag.glsl?raw';
import lipVertex from './glsl/lip.vert.glsl?raw';
import shellFragment from './glsl/shell.frag.glsl?raw';
import shellVertex from './glsl/shell.vert.glsl?raw';
import { EYE, WINDOW } from './space';
import { tankMesh } from './tankMaterial';

const RIBS = 9;
const LIP_WIDTH = 0.13;
const STEPS = { around: 150, perRib: { low: 5, medium: 9, high: 9 } };

/** Each corner of the glass is a superellipse of its own power, so no two curve alike: below and above, left and right. */
const CORNERS = [
  [7, 4.6],
  [2.9, 5],
];
/** The ribs are ruled from the edge of the glass to a hoop in the hall: larger, turned, and nearer overhead than underfoot. */
const HOOP = { size: 1.4, turn: 0.025, low: 1.5, high: 11, sunk: -1 };

/** The edge of the glass, anticlockwise from the middle of the sill as `around` runs from 0 to 1. */
export function apertureAt(around: number, target = new Vector3()): Vector3 {
  const [across, up] = [Math.sin(TAU * around), -Math.cos(TAU * around)];
  const power = CORNERS[Number(up > 0)][Number(across > 0)];
  const reach = 0.5 / (Math.abs(across) ** power + Math.abs(up) ** power) ** (1 / power);
  return target.set(across * reach * WINDOW.width, WINDOW.middleY + up * reach * WINDOW.height, 0);
}

function hoopAt(around: number): Vector3 {
  const { x, y } = apertureAt(around + HOOP.turn);
  const height = Math.max(lerp(WINDOW.middleY, y, HOOP.size), HOOP.sunk);
  return new Vector3(HOOP.size * x, height, lerp(HOOP.low, HOOP.high, smoothstep(0, 4, y)));
}

/** Ribs crowd and spread as they travel round, which makes the shell seem to flow. The last one flares out of sight. */
function shellPoint(around: number, outward: number, target: Vector3): void {
  const crowding = 1.35 + 0.5 * Math.sin(2 * TAU * around + 0.9 + outward * 2.5);
  const spread = outward ** crowding + 1.2 * outward ** 30;
  const inner = apertureAt(around);
  const inward = new Vector3(-inner.x / 4, WINDOW.middleY - inner.y, 3).normalize();
  const section = Math.sin(Math.PI * ((outward * RIBS) % 1) ** 0.7);
  const swell = section * (0.06 + 0.5 * spread) * smoothstep(-1, 4, inner.y);
  target.lerpVectors(inner, hoopAt(around), spread).addScaledVector(inward, swell);
}

export function buildShell({ level }: Quality): Mesh {
  const geometry = new ParametricGeometry(shellPoint, STEPS.around, RIBS * STEPS.perRib[level]);
  const { uv } = geometry.attributes;
  for (let vertex = 0; vertex < uv.count; vertex++) uv.setY(vertex, uv.getY(vertex) * RIBS);
  // Reversed, its faces look into the hall, and the near ribs come before those that they hide.
  geometry.index?.array.reverse();
  geometry.computeVertexNormals();
  return tankMesh('hall', geometry, { vertex: shellVertex, fragment: shellFragment });
}

/** A soft seam laid over the edge of the glass, for a canvas that would otherwise draw that edge in steps. */
export function buildLip(): Mesh {
  const geometry = new ParametricGeometry(
    (around, across, target) => {
      const along = apertureAt(around + 0.001)
        .sub(apertureAt(around - 0.001))
        .normalize();
      apertureAt(around, target).addScaledVector(
        new Vector3(along.y, -along.x, 0),
        LIP_WIDTH * (across - 0.5),
      );
    },
    STEPS.around,
    1,
  );
  return tankMesh('lip', geometry, {
    vertex: lipVertex,
    fragment: lipFragment,
    side: DoubleSide,
    transparent: true,
    depthWrite: false,
  });
}

/** The hall's floor, inlaid with depth contours that record the collection. */
export function buildFloor(uniforms: { uCompletion: IUniform<number>; uVisitor: IUniform<Vector3> }): Mesh {
  const floor = new PlaneGeometry(70, EYE.distance, 56, 24)
    .rotateX(-Math.PI / 2)
    .translate(0, 0, EYE.distance / 2);
  return tankMesh('hall', floor, { vertex: floorVertex, fragment: floorFragment, uniforms });
}
