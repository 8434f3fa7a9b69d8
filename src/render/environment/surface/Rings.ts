import { type Color, InstancedBufferAttribute, type IUniform, Mesh } from 'three';
import { lakeMaterial, RENDER_ORDER } from '@/render/environment/lake/lakeMaterial';
import { OVERLAY, placedByShader } from '@/render/environment/lake/overlay';
import { quads } from '@/render/core/quads';
import fragment from './glsl/rings.frag.glsl?raw';
import vertex from './glsl/rings.vert.glsl?raw';

export const CONTACT_SLOTS = 3;
const SPREADING_SLOTS = 20;
const SLOTS = CONTACT_SLOTS + SPREADING_SLOTS;
/** Along each side of a patch, so that it bends with the waves. */
const CELLS = 6;

/** Standing and spreading rings, each a small patch afloat. Drawn apart from the surface, they cost only the pixels they cover. */
export class Rings {
  readonly root: Mesh;
  /** x, z, size, strength */
  private readonly places = new InstancedBufferAttribute(new Float32Array(SLOTS * 4), 4);
  /** 1 if it spreads, the time it began, its foam */
  private readonly lives = new InstancedBufferAttribute(new Float32Array(SLOTS * 3), 3);
  private spreadSoFar = 0;

  constructor(uFoam: IUniform<Color>) {
    const geometry = quads(SLOTS, CELLS).setAttribute('place', this.places).setAttribute('life', this.lives);
    const material = lakeMaterial({
      vertex,
      fragment,
      uniforms: { uFoam },
      ...OVERLAY,
    });
    this.root = placedByShader(new Mesh(geometry, material), RENDER_ORDER.onSurface);
  }

  stand(slot: number, x: number, z: number, radius: number, strength: number): void {
    this.places.setXYZW(slot, x, z, radius, strength).needsUpdate = true;
  }

  /** Takes the place of the oldest ring. */
  spread(x: number, z: number, size: number, time: number, foam: number): void {
    const slot = CONTACT_SLOTS + (this.spreadSoFar++ % SPREADING_SLOTS);
    this.places.setXYZW(slot, x, z, size, 1).needsUpdate = true;
    this.lives.setXYZ(slot, 1, time, foam).needsUpdate = true;
  }
}
