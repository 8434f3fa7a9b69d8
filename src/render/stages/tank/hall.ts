import { CatmullRomCurve3, DoubleSide, type IUniform, type Mesh, PlaneGeometry, Vector3 } from 'three';
import { ParametricGeometry } from 'three/addons/geometries/ParametricGeometry.js';
import { smoothstep, TAU } from '@/maths/scalar';
import floorFragment from './glsl/floor.frag.glsl?raw';
import floorVertex from './glsl/floor.vert.glsl?raw';
import lipFragment from './glsl/lip.frag.glsl?raw';
import lipVertex from './glsl/lip.vert.glsl?raw';
import shellFragment from './glsl/shell.frag.glsl?raw';
import shellVertex from './glsl/shell.vert.glsl?raw';
import { WINDOW } from './space';
import { tankMesh } from './tankMaterial';

const RIBS = 9;
const LIP_WIDTH = 0.13;
const STEPS = { around: 150, perRib: 9 };

/** The ribs are ruled from the edge of the glass (x, y) to a wider, skewed hoop in the hall (x, y, z). */
const RULINGS = [
  { glass: [0, 0.25], hoop: [4, -1, 1.2] },
  { glass: [7, 0.45], hoop: [12, -0.9, 3.5] },
  { glass: [11.6, 2.2], hoop: [18, 1.5, 7] },
  { glass: [13.6, 6.4], hoop: [19, 9, 8] },
  { glass: [12, 10.8], hoop: [14, 16, 8] },
  { glass: [6.5, 12.6], hoop: [4, 17, 8] },
  { glass: [-1, 11.7], hoop: [-6, 16, 8] },
  { glass: [-7.5, 8.8], hoop: [-13, 13, 8] },
  { glass: [-12.4, 5], hoop: [-17, 7, 8] },
  { glass: [-14, 2], hoop: [-17, 0.5, 8] },
  { glass: [-11.6, 0.6], hoop: [-12, -0.9, 5] },
  { glass: [-6, 0.25], hoop: [-4, -1, 1.5] },
];

const loop = (points: number[][]): CatmullRomCurve3 =>
  new CatmullRomCurve3(
    points.map(([x, y, z = 0]) => new Vector3(x, y, z)),
    true,
  );
export const APERTURE = loop(RULINGS.map(({ glass }) => glass));
const HOOP = loop(RULINGS.map(({ hoop }) => hoop));

/** Ribs crowd and spread as they travel round, which makes the shell seem to flow. The last one flares out of sight. */
function shellPoint(around: number, outward: number, target: Vector3): void {
  const crowding = 1.35 + 0.5 * Math.sin(2 * TAU * around + 0.9 + outward * 2.5);
  const spread = outward ** crowding + 1.2 * outward ** 30;
  const inner = APERTURE.getPoint(around % 1);
  const inward = new Vector3(-inner.x / 4, WINDOW.middleY - inner.y, 3).normalize();
  const section = Math.sin(Math.PI * ((outward * RIBS) % 1) ** 0.7);
  const swell = section * (0.06 + 0.5 * spread) * smoothstep(-1, 4, inner.y);
  target.lerpVectors(inner, HOOP.getPoint(around % 1), spread).addScaledVector(inward, swell);
}

export function buildShell(): Mesh {
  const geometry = new ParametricGeometry(shellPoint, STEPS.around, RIBS * STEPS.perRib);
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
      const along = APERTURE.getTangent(around % 1);
      APERTURE.getPoint(around % 1, target).addScaledVector(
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
    depthTest: false,
  });
}

/** The hall's floor, inlaid with depth contours that record the collection. */
export function buildFloor(uCompletion: IUniform<number>): Mesh {
  const floor = new PlaneGeometry(70, 18, 56, 18).rotateX(-Math.PI / 2).translate(0, 0, 9);
  return tankMesh('hall', floor, { vertex: floorVertex, fragment: floorFragment, uniforms: { uCompletion } });
}
