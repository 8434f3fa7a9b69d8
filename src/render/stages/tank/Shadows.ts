import { InstancedBufferAttribute } from 'three';
import { quads } from '@/render/core/quads';
import fragment from './glsl/shadow.frag.glsl?raw';
import vertex from './glsl/shadow.vert.glsl?raw';
import { seabedY } from './space';
import type { Swimmer } from './swim/Swimmer';
import { tankMesh } from './tankMaterial';

const MOST = 32;

/** A soft shade on the sand under each of the longest fish, which is what tells how far back it swims. */
export class Shadows {
  /** Where it falls, and the fish's height over that. */
  private readonly places = new InstancedBufferAttribute(new Float32Array(MOST * 4), 4);
  /** The fish's heading and length, and the sand's slope across and toward the glass. */
  private readonly shapes = new InstancedBufferAttribute(new Float32Array(MOST * 4), 4);
  private readonly geometry = quads(0)
    .rotateX(-Math.PI / 2)
    .setAttribute('place', this.places)
    .setAttribute('shape', this.shapes);
  readonly mesh = tankMesh('shadows', this.geometry, {
    vertex,
    fragment,
    transparent: true,
    depthWrite: false,
  });

  constructor() {
    this.mesh.frustumCulled = false;
  }

  clear(): void {
    this.geometry.instanceCount = 0;
    this.places.needsUpdate = this.shapes.needsUpdate = true;
  }

  cast({ x, y, z, heading, length }: Swimmer): void {
    if (this.geometry.instanceCount === MOST) return;
    const slot = this.geometry.instanceCount++;
    const ground = seabedY(x, z);
    const across = (seabedY(x + 1, z) - seabedY(x - 1, z)) / 2;
    this.places.setXYZW(slot, x, ground, z, y - ground);
    this.shapes.setXYZW(slot, heading, length, across, ground - seabedY(x, z - 1));
  }
}
