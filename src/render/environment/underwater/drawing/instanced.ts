import {
  type BufferGeometry,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
} from 'three';
import type { MeshBuilder } from '@/render/core/geometry/MeshBuilder';

/** A copy of the model for each of the builder's vertices, whose attributes become the copy's. */
export function instanced<Attribute extends string>(
  model: BufferGeometry,
  { data, stride, sizes, offsets, count }: MeshBuilder<Attribute>,
): { geometry: InstancedBufferGeometry; buffer: InstancedInterleavedBuffer } {
  const buffer = new InstancedInterleavedBuffer(new Float32Array(data), stride);
  const geometry = new InstancedBufferGeometry().setIndex(model.index);
  geometry.attributes = { ...model.attributes };
  geometry.instanceCount = count;
  for (const name of Object.keys(sizes) as Attribute[])
    geometry.setAttribute(name, new InterleavedBufferAttribute(buffer, sizes[name], offsets[name]));
  return { geometry, buffer };
}
