import {
  BufferGeometry,
  Float32BufferAttribute,
  type IUniform,
  type Mesh,
  PlaneGeometry,
  Points,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { Random } from '@/maths/random';
import type { Quality } from '@/render/core/quality';
import motesFragment from './glsl/motes.frag.glsl?raw';
import motesVertex from './glsl/motes.vert.glsl?raw';
import openFragment from './glsl/openWater.frag.glsl?raw';
import openVertex from './glsl/openWater.vert.glsl?raw';
import shaftsFragment from './glsl/shafts.frag.glsl?raw';
import shaftsVertex from './glsl/shafts.vert.glsl?raw';
import surfaceFragment from './glsl/surface.frag.glsl?raw';
import surfaceVertex from './glsl/surface.vert.glsl?raw';
import { SURFACE_Y } from './space';
import { tankMaterial, tankMesh } from './tankMaterial';

export const BACK_WALL_Z = -48;
const SHAFT_DEPTHS = { low: [-9], medium: [-14, -7], high: [-17, -11, -6] };
/** The height at which they have died away, as in glsl/shafts.vert.glsl. */
const SHAFTS_END = 4;
const SPECKS = 520;
const BUBBLE_STREAMS = [
  { x: -7.6, z: -8, count: 34 },
  { x: 9.4, z: -11, count: 46 },
];

export function buildOpenWater(): Mesh {
  const wall = new PlaneGeometry(220, SURFACE_Y + 2, 70, 7).translate(0, SURFACE_Y / 2 + 1, BACK_WALL_Z);
  return tankMesh('water', wall, { vertex: openVertex, fragment: openFragment });
}

export function buildSurface(): Mesh {
  const ceiling = new PlaneGeometry(150, -BACK_WALL_Z, 70, 30)
    .rotateX(Math.PI / 2)
    .translate(0, SURFACE_Y, BACK_WALL_Z / 2);
  return tankMesh('surface', ceiling, { vertex: surfaceVertex, fragment: surfaceFragment });
}

export function buildShafts({ level }: Quality): Mesh {
  const depths = SHAFT_DEPTHS[level];
  const sheets = depths.map((z) =>
    new PlaneGeometry(32, SURFACE_Y - SHAFTS_END, 12, 10).translate(3, (SURFACE_Y + SHAFTS_END) / 2, z),
  );
  return tankMesh('shafts', mergeGeometries(sheets), {
    vertex: shaftsVertex,
    fragment: shaftsFragment,
    uniforms: { uStrength: { value: 1.3 / Math.sqrt(depths.length) } },
    transparent: true,
    depthWrite: false,
  });
}

/** Drifting specks, and two streams of bubbles. */
export function buildMotes(uFocalPixels: IUniform<number>): Points {
  const random = new Random(9);
  const places: number[] = [];
  const motes: number[] = [];
  for (let speck = 0; speck < SPECKS; speck++) {
    places.push(random.between(-17, 17), random.between(0, SURFACE_Y), random.between(-16, -1));
    motes.push(0.03 + 0.07 * random.next() ** 4, random.between(-0.08, 0.03), random.next());
  }
  for (const { x, z, count } of BUBBLE_STREAMS) {
    for (let bubble = 0; bubble < count; bubble++) {
      places.push(x, random.between(0, SURFACE_Y), z);
      motes.push(0.07 + 0.17 * random.next() ** 3, random.between(0.9, 1.6), random.next());
    }
  }
  const geometry = new BufferGeometry()
    .setAttribute('position', new Float32BufferAttribute(places, 3))
    .setAttribute('mote', new Float32BufferAttribute(motes, 3));
  return new Points(
    geometry,
    tankMaterial({
      vertex: motesVertex,
      fragment: motesFragment,
      uniforms: { uFocalPixels },
      transparent: true,
      depthWrite: false,
    }),
  );
}
