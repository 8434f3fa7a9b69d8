import { Mesh, ShaderMaterial, type ShaderMaterialParameters } from 'three';
import { quads } from '@/render/core/quads';
import { OVERLAY, placedByShader } from '@/render/environment/lake/overlay';

/** Squares that their vertex shader places, and that nothing hides. */
export function overlaidQuads(count: number, order: number, shaders: ShaderMaterialParameters): Mesh {
  const material = new ShaderMaterial({ ...shaders, ...OVERLAY, depthTest: false });
  return placedByShader(new Mesh(quads(count), material), order);
}
