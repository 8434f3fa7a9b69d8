import {
  BufferAttribute,
  type BufferGeometry,
  Color,
  CylinderGeometry,
  SphereGeometry,
  Vector3,
} from 'three';
import { ImprovedNoise } from 'three/addons/math/ImprovedNoise.js';
import type { Random } from '@/maths/random';
import { clamp, lerp, smoothstep } from '@/maths/scalar';
import { seabedY } from '../space';
import { COLUMN_BULK } from './looks';
import type { Stone, StoneForm } from './types';

const perlin = new ImprovedNoise();
const noiseAt = ({ x, y, z }: Vector3, scale: number, seed: number): number =>
  perlin.noise(x * scale + seed, y * scale, z * scale);

/** Moves a point of the unit sphere or column to the stone's surface, and returns how deep a hollow it lies in. */
type Carve = (point: Vector3) => number;

interface Breakage {
  cuts: number;
  /** The least share of its radius that a cut leaves. */
  deepestCut: number;
  roughness: number;
}

interface Bole {
  /** Its width at the top, against that at the foot. */
  topShare: number;
  knots: number;
}

/** A sphere cut by planes has fractured faces; noise then weathers them. */
function fractured(random: Random, { cuts, deepestCut, roughness }: Breakage): Carve {
  const seed = random.between(0, 99);
  const planes = Array.from({ length: cuts }, () => ({
    normal: new Vector3(random.between(-1, 1), random.between(-1, 1), random.between(-1, 1)).normalize(),
    depth: random.between(deepestCut, 0.93),
  }));
  return (point) => {
    let radius = 1;
    for (const { normal, depth } of planes)
      radius = Math.min(radius, depth / Math.max(point.dot(normal), 0.01));
    const bedding = Math.abs(perlin.noise(seed, (point.y + point.x * 0.3) * 5, point.z));
    const hollow = clamp(
      0.65 - 1.3 * bedding + 0.7 * noiseAt(point, 3.1, seed) + 0.35 * noiseAt(point, 8, seed),
    );
    point.multiplyScalar(radius * (1 - roughness * hollow));
    return hollow * roughness * 6;
  };
}

/** A furrowed column that leans a little, and spreads into buttresses at its foot. */
function column(random: Random, { topShare, knots }: Bole): Carve {
  const seed = random.between(0, 99);
  const lean = random.between(-0.3, 0.3);
  return (point) => {
    const rise = point.y + 0.5;
    const furrow = clamp(0.5 + perlin.noise(point.x * 4 + seed, rise * 3, point.z * 4) * 1.2);
    const buttress =
      Math.exp(-rise * 11) * (0.36 + 0.5 * perlin.noise(point.x * 2.2 + seed, 0.5, point.z * 2.2));
    const swelling = knots * perlin.noise(point.x + seed, rise * 11, point.z);
    const radius = Math.min(lerp(0.5, 0.5 * topShare, rise) * (1 - 0.2 * furrow + swelling) + buttress, 0.98);
    point.set(point.x * radius + lean * rise * rise, (rise * 2 - 0.08) / COLUMN_BULK, point.z * radius);
    return furrow;
  };
}

const CARVERS: Record<StoneForm, (random: Random) => Carve> = {
  crag: (random) => fractured(random, { cuts: 26, deepestCut: 0.7, roughness: 0.12 }),
  boulder: (random) => fractured(random, { cuts: 9, deepestCut: 0.82, roughness: 0.04 }),
  trunk: (random) => column(random, { topShare: 0.7, knots: 0.12 }),
  chimney: (random) => column(random, { topShare: 0.3, knots: 0.55 }),
  block(random) {
    const seed = random.between(0, 99);
    return (point) => {
      const wear = clamp(0.4 + noiseAt(point, 2.6, seed));
      const squareness = (point.x ** 8 + point.y ** 8 + point.z ** 8) ** (1 / 8);
      point.multiplyScalar((0.66 - 0.05 * wear) / squareness);
      return wear * 0.6;
    };
  },
  coral(random) {
    const seed = random.between(0, 99);
    return (point) => {
      const groove = 1 - smoothstep(0, 0.35, Math.abs(noiseAt(point, 4.2, seed)));
      point.multiplyScalar(0.93 - 0.08 * groove + 0.1 * noiseAt(point, 1.7, seed));
      return groove;
    };
  },
};

/** The shape before it is carved, with more facets the larger it looks from the hall. */
function blankFor({ form, halfWidth, halfHeight, z }: Stone, fineness: number): BufferGeometry {
  const nearness = 20 / (20 - z);
  const size = form === 'coral' ? 6 : Math.sqrt(halfWidth * Math.min(halfHeight, 6));
  const steps = Math.round(clamp(fineness * nearness * 24 * size ** 0.7, 6, 56));
  // The seam is turned to the back, and a sphere's poles to the top and bottom.
  return form === 'trunk' || form === 'chimney'
    ? new CylinderGeometry(1, 1, 1, steps, steps, false, Math.PI)
    : new SphereGeometry(1, steps, Math.ceil(steps * 0.75), -Math.PI / 2);
}

export function stoneGeometry(stone: Stone, random: Random, fineness: number): BufferGeometry {
  const geometry = blankFor(stone, fineness).deleteAttribute('uv');
  const { position, normal } = geometry.attributes;
  const carve = CARVERS[stone.form](random);
  const point = new Vector3();
  const hollows = Array.from({ length: position.count }, (_, vertex) => {
    const hollow = carve(point.fromBufferAttribute(position, vertex));
    point.clampLength(0, 1);
    position.setXYZ(
      vertex,
      stone.x + point.x * stone.halfWidth,
      stone.y + point.y * stone.halfHeight,
      stone.z + point.z * stone.halfDepth,
    );
    return hollow;
  });
  geometry.computeVertexNormals();

  const [bare, crust, color] = [new Color(stone.color), new Color(stone.crust), new Color()];
  const colors = new Float32Array(position.count * 3);
  const tone = random.between(0.75, 1.25);
  hollows.forEach((hollow, vertex) => {
    point.fromBufferAttribute(position, vertex);
    const growth = smoothstep(0.15, 0.65, normal.getY(vertex) * 0.6 + noiseAt(point, 0.7, 3));
    const footShade = lerp(
      0.35,
      1,
      smoothstep(0, Math.min(1.2, stone.halfHeight * 0.7), point.y - seabedY(point.x, point.z)),
    );
    color.lerpColors(bare, crust, growth).multiplyScalar(tone * footShade * (1.2 - 0.75 * hollow));
    color.toArray(colors, vertex * 3);
  });
  return geometry.setAttribute('color', new BufferAttribute(colors, 3));
}
