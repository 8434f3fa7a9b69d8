import { type Color, type InstancedBufferGeometry, type IUniform, Mesh, Vector4 } from 'three';
import { lakeMaterial } from '@/render/environment/lake/lakeMaterial';
import { OVERLAY, placedByShader } from '@/render/environment/lake/overlay';
import { seededQuads } from '@/render/core/quads';
import fragment from './glsl/spray.frag.glsl?raw';
import vertex from './glsl/spray.vert.glsl?raw';

const BURSTS = 4;
const DROPS = BURSTS * 220;
/** Seconds by which the last drop of the largest burst has fallen. */
const LIFE = 4;

/** Droplets thrown up by a breach. Each flies its parabola in the vertex shader, so a burst is four numbers. */
export class Spray {
  readonly root: Mesh<InstancedBufferGeometry>;
  /** x, z, size, the time it began */
  private readonly bursts = Array.from({ length: BURSTS }, () => new Vector4(0, 0, 0, 0));
  private burstsSoFar = 0;

  constructor(uFoam: IUniform<Color>) {
    const geometry = seededQuads(DROPS, 6);
    const uniforms = { uFoam, uBursts: { value: this.bursts } };
    this.root = placedByShader(
      new Mesh(geometry, lakeMaterial({ vertex, fragment, uniforms, defines: { BURSTS }, ...OVERLAY })),
      0,
    );
  }

  burst(x: number, z: number, size: number, time: number): void {
    this.bursts[this.burstsSoFar++ % BURSTS].set(x, z, size, time);
  }

  /** Between bursts one drop is still drawn, unseen, so that the shader is ready. */
  update(time: number): void {
    const latest = this.bursts[(this.burstsSoFar + BURSTS - 1) % BURSTS];
    this.root.geometry.instanceCount = latest.z > 0 && time - latest.w < LIFE ? DROPS : 1;
  }
}
