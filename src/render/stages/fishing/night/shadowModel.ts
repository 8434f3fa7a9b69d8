import { type BufferGeometry } from 'three';
import { lerp, smoothstep, TAU } from '@/maths/scalar';
import { SHADOW_FORM } from '@/play/view/shadowPose';
import { gridTriangles, visitGrid } from '@/render/core/geometry/grid';
import { MeshBuilder } from '@/render/core/geometry/MeshBuilder';
import { toGeometry } from '@/render/core/geometry/toGeometry';

export const PART = { SKIN: 0, TOOTH: 1, FIN: 2, THROAT: 3 };

type Triple = [x: number, y: number, z: number];
/** `detail` is its part, its share of the gape (1 on the upper jaw, -1 on the lower), and its place on that part. */
interface Vertex {
  position: Triple;
  normal?: Triple;
  detail: [part: number, jaw: number, u: number, v: number];
}
type AddSheet = (columns: number, rows: number, vertexAt: (u: number, v: number) => Vertex) => void;

const { tail, back, belly, teeth } = SHADOW_FORM;
const BOTH = [1, -1];
/** The lower jaw is the longer. */
const JUT = 1.1;

const breadthAt = (x: number): number => 0.42 * (back(x) + belly(x));
const jutting = (x: number, jaw: number): number => (jaw < 0 && x > 0 ? x * JUT : x);

/** The upper or the lower half, from tail to snout. The halves meet behind the hinge, and part before it. */
function addHalf(add: AddSheet, jaw: number): void {
  add(10, 56, (u, v) => {
    const x = lerp(1, tail, 0.15 * v + 0.85 * v ** 2.6);
    const [round, high] = [jaw * Math.cos(Math.PI * u), Math.sin(Math.PI * u)];
    const height = (jaw > 0 ? back : belly)(x);
    return {
      position: [jutting(x, jaw), jaw * high * height, round * breadthAt(x)],
      normal: [0.3 * smoothstep(-0.4, 0.4, x), jaw * high, round],
      detail: [PART.SKIN, jaw * smoothstep(-0.9 * high - 0.02, 0.15, x), 0, jaw * high],
    };
  });
}

/** Needles, which lean forward from the lip and curve back to the throat. */
function addTeeth(add: AddSheet, jaw: number, side: number): void {
  teeth.forEach((usual, index) => {
    const root = lerp(0.14, 0.96, (index + 0.2 * side * jaw) / (teeth.length - 1));
    const length = usual * (1 + 0.15 * Math.sin(7 * index + jaw + 2 * side));
    add(4, 4, (u, v) => {
      const radius = (0.006 + 0.042 * length) * (1 - v ** 1.4);
      const [cos, sin] = [Math.cos(TAU * u), Math.sin(TAU * u)];
      const x = jutting(root, jaw) + length * v * (0.45 * root - 0.5 * v) + radius * cos;
      const z = side * (0.92 * breadthAt(root) + 0.2 * length * v) + radius * sin;
      return {
        position: [x, jaw * (0.02 - (length + 0.02) * v), z],
        normal: [cos, 0, sin],
        detail: [PART.TOOTH, jaw, length, v],
      };
    });
  });
}

/** The shader draws its rays, each with a lamp at the tip, and the torn web between them. */
function addFin(add: AddSheet, rays: number, placeAt: (u: number, v: number) => Triple): void {
  add(2 * rays, 5, (u, v) => ({ position: placeAt(u, v), detail: [PART.FIN, 0, u * rays, v] }));
}

function addFins(add: AddSheet): void {
  addFin(add, 26, (u, v) => {
    const x = lerp(-0.55, tail, u);
    const height = lerp(0.95, 0.4, smoothstep(0, 0.3, u)) * (1 + 0.2 * Math.sin(23 * u));
    return [x - height * v * (0.25 + 0.6 * v), 0.9 * back(x) + height * v, 0];
  });
  addFin(add, 18, (u, v) => {
    const x = lerp(-2.8, tail, u);
    return [x - 0.45 * v * v, -0.9 * belly(x) - 0.42 * v, 0];
  });
  for (const side of BOTH) {
    addFin(add, 6, (u, v) => {
      const reach = v * lerp(1.25, 0.45, u);
      return [-0.85 - 0.2 * u - v * v * lerp(0.8, 1.5, u), -0.2 - reach, side * (0.28 + 0.45 * reach)];
    });
  }
}

/** The thing that rises, at rest and with its jaws shut. What is sheer comes last, since it is drawn in this order. */
export function shadowModel(): BufferGeometry {
  const builder = new MeshBuilder({ position: 3, normal: 3, detail: 4 });
  const add: AddSheet = (columns, rows, vertexAt) => {
    builder.addTriangles('main', gridTriangles(columns, rows), builder.count);
    visitGrid(columns, rows, (u, v) => builder.addVertex({ normal: [0, 0, 1], ...vertexAt(u, v) }));
  };
  for (const jaw of BOTH) addHalf(add, jaw);
  for (const jaw of BOTH) for (const side of BOTH) addTeeth(add, jaw, side);
  addFins(add);
  // The light of its throat, which fans out between the jaws as they open.
  add(8, 4, (u, v) => ({ position: [1.2 * v, 0, 0], detail: [PART.THROAT, 2 * u - 1, 2 * u - 1, v] }));
  return toGeometry(builder);
}
