import { Float32BufferAttribute, Matrix4, Skeleton, SkinnedMesh, Uint16BufferAttribute } from 'three';
import { lakeMaterial, LAYER } from '@/render/environment/lake/lakeMaterial';
import { placedByShader } from '@/render/environment/lake/overlay';
import { addCopy, sceneryBuilder } from '@/render/environment/scenery/shapes/sheets';
import { toGeometry } from '@/render/core/geometry/toGeometry';
import { buildDeer } from './body';
import fragment from './glsl/deer.frag.glsl?raw';
import vertex from './glsl/deer.vert.glsl?raw';
import type { Rig } from './Rig';

/** The whole herd in one draw call. The rigs must not have been posed yet, and `presences` is read each frame. */
export function herdMesh(rigs: readonly Rig[], presences: number[]): SkinnedMesh {
  const builder = sceneryBuilder();
  const indices: number[] = [];
  const weights: number[] = [];
  rigs.forEach(({ stag, bones }, member) => {
    const model = buildDeer(stag);
    const { grain } = toGeometry(model).attributes;
    addCopy(builder, model, { x: 0, z: 0 });
    for (let at = 0; at < grain.count; at++) {
      const bone = member * bones.length + grain.getX(at);
      // The third index carries no weight, and tells the shader whose vertex this is.
      indices.push(Math.floor(bone), Math.ceil(bone), member, 0);
      weights.push(1 - (bone % 1), bone % 1, 0, 0);
    }
  });
  const geometry = toGeometry(builder)
    .setAttribute('skinIndex', new Uint16BufferAttribute(indices, 4))
    .setAttribute('skinWeight', new Float32BufferAttribute(weights, 4));
  const material = lakeMaterial({
    vertex,
    fragment,
    defines: { HERD: rigs.length },
    uniforms: { uPresence: { value: presences } },
  });
  const mesh = new SkinnedMesh(geometry, material);
  mesh.bind(new Skeleton(rigs.flatMap(({ bones }) => bones)), new Matrix4());
  mesh.layers.enable(LAYER.mirrored);
  return placedByShader(mesh, 0);
}
