import { type BufferGeometry, type Camera, Color, Mesh, PlaneGeometry, type Texture } from 'three';
import { lerp, smoothstep } from '@/maths/scalar';
import { replaceGeometry } from '@/render/core/dispose';
import { lakeMaterial } from './lakeMaterial';
import type { BedLook } from './looks/types';
import { placedByShader } from './overlay';
import { PatchCuller } from '@/render/core/PatchCuller';
import type { Quality } from '@/render/core/quality';
import { viewOf } from '@/render/core/viewOf';
import { bedDepthAt } from '@/waters/column';
import { BOUNDS } from '@/waters/measures';
import type { Water } from '@/waters/types';
import fragment from './glsl/bed.frag.glsl?raw';
import vertex from './glsl/bed.vert.glsl?raw';

/** The bed runs on past the bounds, and sinks out of sight before it ends. */
const REACH = 2 * BOUNDS;
const SHALLOWEST = 0.3;
const CELLS = { high: 150, medium: 100, low: 84 } as const;
/** After everything else that is opaque, so that no hidden pixel of it is shaded. */
const DRAW_ORDER = 90;

/** Cells are even within the bounds, and widen beyond them. */
const spread = (share: number): number => REACH * (0.58 * share + 0.42 * share ** 9);

/** Only the triangles that are shallow enough to be seen. */
export function createBedGeometry(water: Water, lostAt: number, cells: number): BufferGeometry {
  const geometry = new PlaneGeometry(2, 2, cells, cells).rotateX(-Math.PI / 2).deleteAttribute('uv');
  const { position } = geometry.attributes;
  for (let i = 0; i < position.count; i++) {
    const x = spread(position.getX(i));
    const z = spread(position.getZ(i));
    const sunk = smoothstep(BOUNDS + 15, REACH, Math.max(Math.abs(x), Math.abs(z)));
    position.setXYZ(i, x, -lerp(Math.max(bedDepthAt(water, x, z), SHALLOWEST), lostAt, sunk), z);
  }
  const corners = geometry.index?.array ?? [];
  const seen: number[] = [];
  for (let i = 0; i < corners.length; i += 3) {
    const highest = Math.max(
      position.getY(corners[i]),
      position.getY(corners[i + 1]),
      position.getY(corners[i + 2]),
    );
    if (highest > -lostAt) seen.push(corners[i], corners[i + 1], corners[i + 2]);
  }
  geometry.setIndex(seen).computeVertexNormals();
  return geometry;
}

/** Stones and sand under moving caustics. */
export class Bed {
  readonly root: Mesh;
  private readonly cells: number;
  private culler?: PatchCuller;
  private readonly uniforms = {
    uBedLight: { value: new Color() },
    uCaustics: { value: new Color() },
    uSand: { value: new Color() },
    uStones: { value: [new Color(), new Color()] },
    uTile: { value: 1 },
    uSandiness: { value: 0 },
    uLostAt: { value: 1 },
  };

  constructor(quality: Quality, pebbles: Texture) {
    this.cells = CELLS[quality.level];
    const material = lakeMaterial({
      vertex,
      fragment,
      defines: { FINE: quality.fine },
      uniforms: { ...this.uniforms, uPebbles: { value: pebbles } },
    });
    this.root = placedByShader(new Mesh(undefined, material), DRAW_ORDER);
  }

  show(water: Water, look?: BedLook): void {
    if (!look) return;
    const { uniforms } = this;
    uniforms.uBedLight.value.fromArray(look.light);
    uniforms.uCaustics.value.fromArray(look.caustics);
    uniforms.uSand.value.fromArray(look.sand);
    look.stones.forEach((stone, i) => uniforms.uStones.value[i].fromArray(stone));
    uniforms.uTile.value = look.tile;
    uniforms.uSandiness.value = look.sandiness;
    uniforms.uLostAt.value = look.lostAt;
    replaceGeometry(this.root, createBedGeometry(water, look.lostAt, this.cells));
    this.culler = new PatchCuller(this.root.geometry);
  }

  cullFor(camera: Camera): void {
    if (this.root.visible) this.culler?.showWithin(viewOf(camera));
  }
}
