import type { BufferGeometry } from 'three';
import { Random } from '@/maths/random';
import type { Quality } from '@/render/core/quality';
import { quads } from '@/render/core/quads';
import { speckBuilder } from '../kit/specks';
import { instanced } from './instanced';

/** Each repeats in a box of this side round the eye. Boxes of several sizes give depth. */
const LAYERS = [
  { count: 900, room: 2.4, radius: 0.0014 },
  { count: 1800, room: 7, radius: 0.004 },
  { count: 1300, room: 20, radius: 0.009 },
  { count: 420, room: 9, radius: 0.012, isAlive: true },
  { count: 900, room: 30, radius: 0.035, isAlive: true },
];

/** The snow and the living lights that drift everywhere. The look says how much of each shows. */
export function createSnow({ fine }: Quality): BufferGeometry {
  const [random, specks] = [new Random(9), speckBuilder()];
  for (const { count, room, radius, isAlive } of LAYERS) {
    for (let left = count * (fine ? 1 : 0.7); left > 0; left--) {
      const [x, y, z] = [0, 0, 0].map(() => random.between(0, room));
      const strength = random.between(0.2, 1);
      specks.addVertex({
        place: [x, y, z, radius * (0.35 + random.next() ** 4)],
        shine: isAlive ? [strength, strength * random.between(0.7, 1.4), strength, 0] : [0, 0, 0, strength],
        habit: [room, isAlive ? 0.8 : 0, random.next()],
      });
    }
  }
  return instanced(quads(0), specks).geometry;
}
