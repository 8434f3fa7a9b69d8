import { approach } from '@/maths/scalar';
import { overlaidQuads } from '../overlaidQuads';
import fragmentShader from './glsl/curtain.frag.glsl?raw';
import vertexShader from './glsl/curtain.vert.glsl?raw';

const SECONDS = 0.9;
const ORDER = 900;

/** Brings the picture up out of the dark after a cut. */
export class Curtain {
  private readonly uCover = { value: 0 };
  readonly mesh = overlaidQuads(1, ORDER, {
    vertexShader,
    fragmentShader,
    uniforms: { uCover: this.uCover },
  });

  update(isCut: boolean, seconds: number): void {
    this.uCover.value = approach(isCut ? 1 : this.uCover.value, 0, seconds / SECONDS);
    this.mesh.visible = this.uCover.value > 0;
  }
}
