import { Color, Mesh, PlaneGeometry, ShaderMaterial } from 'three';
import { placedByShader } from '@/render/environment/lake/overlay';
import fragmentShader from './glsl/veil.frag.glsl?raw';
import vertexShader from './glsl/veil.vert.glsl?raw';

const GLOW = { normal: new Color('#17444a'), cursed: new Color('#47172c') };

export interface Veil {
  mesh: Mesh;
  draw(share: number, cursed: boolean): void;
}

/** Dims everything farther than `range` metres from the eye, and leaves a glow behind the catch. */
export function createVeil(range: number, renderOrder: number): Veil {
  const uniforms = { uRange: { value: range }, uShare: { value: 0 }, uGlow: { value: GLOW.normal } };
  const material = new ShaderMaterial({
    vertexShader,
    fragmentShader,
    uniforms,
    transparent: true,
    depthWrite: false,
  });
  return {
    mesh: placedByShader(new Mesh(new PlaneGeometry(2, 2), material), renderOrder),
    draw(share, cursed) {
      uniforms.uShare.value = share;
      uniforms.uGlow.value = cursed ? GLOW.cursed : GLOW.normal;
    },
  };
}
