import { Color, InstancedBufferAttribute, type InstancedBufferGeometry, type Mesh } from 'three';
import type { Appetite } from '@/catalogue/types';
import { quads } from '@/render/core/quads';
import fragment from '../glsl/spark.frag.glsl?raw';
import vertex from '../glsl/spark.vert.glsl?raw';
import type { Point } from '../swim/clearance';
import type { Morsel } from '../swim/Morsel';
import { tankMesh } from '../tankMaterial';

/** A flake, a pellet, a shrimp and a fry. `stretch` is how many times longer than deep each is. */
const FOODS: Record<Appetite, { color: Color; stretch: number }> = {
  drop: { color: new Color('#ffe2a0'), stretch: 1.3 },
  still: { color: new Color('#e8a458'), stretch: 1 },
  twitch: { color: new Color('#ff9c84'), stretch: 1.9 },
  chase: { color: new Color('#e8fbff'), stretch: 3.2 },
};
/** The radius of a morsel's glint, where a metre is one unit. */
const MORSEL_SIZE = 0.25;

/** Glows in the water, drawn afresh each frame in one call: round a shining fish, and round each piece of food. */
export class Sparks {
  readonly mesh: Mesh;
  private readonly geometry: InstancedBufferGeometry;
  private readonly places: InstancedBufferAttribute;
  private readonly tints: InstancedBufferAttribute;
  private readonly cores: InstancedBufferAttribute;

  constructor(most: number) {
    [this.places, this.tints, this.cores] = [4, 4, 1].map(
      (size) => new InstancedBufferAttribute(new Float32Array(most * size), size),
    );
    this.geometry = quads(0)
      .setAttribute('place', this.places)
      .setAttribute('tint', this.tints)
      .setAttribute('core', this.cores);
    this.mesh = tankMesh('sparks', this.geometry, { vertex, fragment, transparent: true, depthWrite: false });
    this.mesh.frustumCulled = false;
  }

  clear(): void {
    this.geometry.instanceCount = 0;
    this.places.needsUpdate = this.tints.needsUpdate = this.cores.needsUpdate = true;
  }

  /** `core` is the stretch of a solid grain in its middle, or 0 for none. */
  add({ x, y, z }: Point, radius: number, { r, g, b }: Color, opacity: number, core: number): void {
    const slot = this.geometry.instanceCount++;
    this.places.setXYZW(slot, x, y, z, radius);
    this.tints.setXYZW(slot, r, g, b, opacity);
    this.cores.setX(slot, core);
  }

  addFood(morsels: readonly Morsel[], scale: number): void {
    for (const { place, kind, left } of morsels)
      this.add(place, MORSEL_SIZE * scale ** 0.3 * left, FOODS[kind].color, 0.25, FOODS[kind].stretch);
  }
}
