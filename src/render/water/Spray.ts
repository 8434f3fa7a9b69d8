import {
  type Color,
  InstancedBufferAttribute,
  InstancedBufferGeometry,
  type IUniform,
  Mesh,
  PlaneGeometry,
  Vector4,
} from 'three';
import { Random } from '@/maths/random';
import { lakeMaterial } from '@/render/lake/lakeMaterial';
import { OVERLAY, placedByShader } from '@/render/lake/overlay';
import fragment from './glsl/spray.frag.glsl?raw';
import vertex from './glsl/spray.vert.glsl?raw';

const BURSTS = 4;
const DROPS_PER_BURST = 220;
/** Seconds by which the last drop of the largest burst has fallen. */
const LIFE = 4;

/** Droplets thrown up by a breach. Each flies its parabola in the vertex shader, so a burst is four numbers. */
export class Spray {
  readonly root: Mesh<InstancedBufferGeometry>;
  /** x, z, size, the time it began */
  private readonly bursts = Array.from({ length: BURSTS }, () => new Vector4(0, 0, 0, 0));
  private burstSoFar = 0;

  constructor(uFoam: IUniform<Color>) {
    const random = new Random(6);
    const quad = new PlaneGeometry(2, 2);
    const seeds = Float32Array.from({ length: BURSTS * DROPS_PER_BURST * 4 }, () => random.next());
    const geometry = new InstancedBufferGeometry()
      .setIndex(quad.index)
      .setAttribute('position', quad.attributes.position)
      .setAttribute('seed', new InstancedBufferAttribute(seeds, 4));
    const uniforms = { uFoam, uBursts: { value: this.bursts } };
    this.root = placedByShader(
      new Mesh(geometry, lakeMaterial({ vertex, fragment, uniforms, defines: { BURSTS }, ...OVERLAY })),
      0,
    );
  }

  burst(x: number, z: number, size: number, time: number): void {
    this.bursts[this.burstSoFar++ % BURSTS].set(x, z, size, time);
  }

  /** Between bursts one drop is still drawn, unseen, so that the shader is ready. */
  update(time: number): void {
    const latest = this.bursts[(this.burstSoFar + BURSTS - 1) % BURSTS];
    this.root.geometry.instanceCount = latest.z > 0 && time - latest.w < LIFE ? BURSTS * DROPS_PER_BURST : 1;
  }
}
