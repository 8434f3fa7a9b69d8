import { Mesh, ShaderMaterial } from 'three';
import { approach } from '@/maths/scalar';
import { quads } from '@/render/core/quads';
import { OVERLAY, placedByShader } from '@/render/environment/lake/overlay';
import fragmentShader from './glsl/curtain.frag.glsl?raw';
import vertexShader from './glsl/curtain.vert.glsl?raw';

const SECONDS = 0.9;
const ORDER = 900;

/** Brings the picture up out of the dark after a cut. */
export class Curtain {
  readonly mesh: Mesh;
  private readonly uCover = { value: 0 };

  constructor() {
    const uniforms = { uCover: this.uCover };
    const material = new ShaderMaterial({
      vertexShader,
      fragmentShader,
      uniforms,
      ...OVERLAY,
      depthTest: false,
    });
    this.mesh = placedByShader(new Mesh(quads(1), material), ORDER);
  }

  update(isCut: boolean, seconds: number): void {
    this.uCover.value = approach(isCut ? 1 : this.uCover.value, 0, seconds / SECONDS);
    this.mesh.visible = this.uCover.value > 0;
  }
}
