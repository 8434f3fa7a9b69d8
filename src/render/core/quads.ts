import { InstancedBufferAttribute, InstancedBufferGeometry, PlaneGeometry } from 'three';
import { Random } from '@/maths/random';

/** Copies of a square from -1 to 1, cut into cells, for a vertex shader to place. */
export function quads(count: number, columns = 1, rows = columns): InstancedBufferGeometry {
  const { index, attributes } = new PlaneGeometry(2, 2, columns, rows);
  const geometry = new InstancedBufferGeometry()
    .setIndex(index)
    .setAttribute('position', attributes.position);
  return Object.assign(geometry, { instanceCount: count });
}

/** Each has a `seed`: four random numbers from 0 to 1. */
export function seededQuads(count: number, seed: number): InstancedBufferGeometry {
  const random = new Random(seed);
  const seeds = Float32Array.from({ length: count * 4 }, () => random.next());
  return quads(count).setAttribute('seed', new InstancedBufferAttribute(seeds, 4));
}
