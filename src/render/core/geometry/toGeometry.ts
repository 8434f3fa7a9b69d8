import { BufferGeometry, InterleavedBuffer, InterleavedBufferAttribute } from 'three';
import type { MeshBuilder } from './MeshBuilder';

/** A geometry for each pass. They share one buffer of vertices. */
export function toGeometries<Attribute extends string, Pass extends string>(
  builder: MeshBuilder<Attribute, Pass>,
  passes: readonly Pass[],
): Record<Pass, BufferGeometry> {
  const { sizes, offsets, stride } = builder;
  const buffer = new InterleavedBuffer(new Float32Array(builder.data), stride);
  const attributes = (Object.keys(sizes) as Attribute[]).map(
    (name) => [name, new InterleavedBufferAttribute(buffer, sizes[name], offsets[name])] as const,
  );
  const geometries = passes.map((pass) => {
    const geometry = new BufferGeometry().setIndex(builder.trianglesOf(pass));
    for (const [name, attribute] of attributes) geometry.setAttribute(name, attribute);
    return [pass, geometry];
  });
  return Object.fromEntries(geometries);
}

export const toGeometry = <Attribute extends string>(builder: MeshBuilder<Attribute>): BufferGeometry =>
  toGeometries(builder, ['main']).main;
