import { BufferAttribute, type BufferGeometry, Color, PlaneGeometry, Vector3 } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { Random } from '@/maths/random';
import { lerp, smoothstep, TAU } from '@/maths/scalar';
import { seabedY, SURFACE_Y } from '../space';
import { BACK_WALL_Z } from '../water';
import { toGeometry } from '@/render/core/geometry/toGeometry';
import { addBlade, foliageBuilder } from './blades';
import { PLANT_HABITS } from './plants';
import { stoneGeometry } from './stones';
import type { GalleryLook, Stone } from './types';

export interface Dressing {
  sand: BufferGeometry;
  stone: BufferGeometry;
  plants: BufferGeometry;
}

/** Pebbles lie lower than any fish swims, so they are no obstacle. */
const LARGEST_PEBBLE = 0.42;

function scatterPebbles({ pebbles: { count, color } }: GalleryLook, spread: number, random: Random): Stone[] {
  return Array.from({ length: count }, () => {
    const x = (random.chance(0.5) ? 1 : -1) * 11 * random.next() ** 0.6 * spread;
    const z = -0.8 - 13 * random.next() ** 1.6;
    const size = LARGEST_PEBBLE * lerp(0.25, 1, random.next() ** 3);
    return {
      form: 'boulder',
      color,
      crust: color,
      x,
      y: seabedY(x, z),
      z,
      halfWidth: size * 1.4,
      halfHeight: size * 0.8,
      halfDepth: size,
    };
  });
}

/** Finest near the glass, and shaded where a stone stands on it. */
function sandGeometry({ sand }: GalleryLook, stones: readonly Stone[]): BufferGeometry {
  const geometry = new PlaneGeometry(2, 1, 72, 36)
    .rotateX(-Math.PI / 2)
    .translate(0, 0, -0.5)
    .deleteAttribute('uv');
  const { position } = geometry.attributes;
  const colors = new Float32Array(position.count * 3);
  for (let vertex = 0; vertex < position.count; vertex++) {
    const across = position.getX(vertex);
    const x = 22 * across + 70 * across ** 5;
    const z = BACK_WALL_Z * position.getZ(vertex) ** 2;
    position.setXYZ(vertex, x, seabedY(x, z), z);
    let light = 1;
    for (const stone of stones) {
      const away = Math.hypot((x - stone.x) / stone.halfWidth, (z - stone.z) / stone.halfDepth);
      light = Math.min(light, lerp(0.2, 1, smoothstep(0.65, 1.6, away)));
    }
    new Color(sand).multiplyScalar(light).toArray(colors, vertex * 3);
  }
  return geometry.setAttribute('color', new BufferAttribute(colors, 3));
}

/** A plant takes root on a low stone, and in the sand beside a tall one. */
function footing(x: number, z: number, stones: readonly Stone[]): number {
  return stones.reduce(
    (ground, stone) => {
      const within = 1 - ((x - stone.x) / stone.halfWidth) ** 2 - ((z - stone.z) / stone.halfDepth) ** 2;
      const isLow = stone.halfHeight < 5.5 && stone.y - stone.halfHeight < ground;
      return within > 0 && isLow
        ? Math.max(ground, stone.y + 0.65 * stone.halfHeight * Math.sqrt(within))
        : ground;
    },
    seabedY(x, z) - 0.05,
  );
}

function plantGeometry(
  { plants, current }: GalleryLook,
  stones: readonly Stone[],
  spread: number,
  random: Random,
): BufferGeometry {
  const foliage = foliageBuilder();
  for (const {
    form,
    colors: [rootColor, tipColor],
    glow = 0,
    beds,
  } of plants) {
    const { grow, suppleness, hangs } = PLANT_HABITS[form];
    const colors = [new Color(rootColor), new Color(tipColor)] as const;
    for (const [bedX, bedZ, radius, count, height] of beds) {
      for (let plant = 0; plant < Math.ceil(count * spread); plant++) {
        const bearing = random.between(0, TAU);
        const away = radius * Math.sqrt(random.next());
        const x = (bedX + away * Math.cos(bearing)) * spread;
        const z = bedZ + away * Math.sin(bearing);
        const root = new Vector3(x, hangs ? SURFACE_Y : footing(x, z, stones), z);
        grow({
          from: root,
          height: height * random.between(0.75, 1),
          current,
          random,
          grow: (blade) =>
            addBlade(foliage, { root, colors, glow, suppleness }, blade, random.between(0.7, 1.15)),
        });
      }
    }
  }
  return toGeometry(foliage);
}

export function buildDressing(
  look: GalleryLook,
  stones: readonly Stone[],
  spread: number,
  fineness: number,
): Dressing {
  const random = new Random(21);
  const everyStone = [...stones, ...scatterPebbles(look, spread, random)];
  return {
    sand: sandGeometry(look, stones),
    stone: mergeGeometries(everyStone.map((stone) => stoneGeometry(stone, random, fineness))),
    plants: plantGeometry(look, stones, spread, random),
  };
}
