import { Random } from '@/maths/random';
import { clamp } from '@/maths/scalar';

export const GRAVEL_SIDE = 256;

const LAST = GRAVEL_SIDE - 1;
const STONES = 2600;

/** Gravel, dropped one stone at a time: slopes in x and z, height, and a number for each stone. */
export function bakeGravel(texels: Uint8ClampedArray): void {
  const random = new Random(2);
  for (let at = 0; at < texels.length; at += 4) texels[at] = texels[at + 1] = 128;
  for (let stone = 0; stone < STONES; stone++) {
    const [x, y] = [random.between(0, GRAVEL_SIDE) | 0, random.between(0, GRAVEL_SIDE) | 0];
    const [radius, squash, own] = [2.5 + 7 * random.next() ** 4, random.between(0.65, 1), random.next()];
    const reach = Math.ceil(radius);
    for (let down = -reach; down <= reach; down++) {
      for (let across = -reach; across <= reach; across++) {
        const u = across / radius;
        const v = down / radius / squash;
        const top = 255 * Math.sqrt(clamp(1 - u * u - v * v)) * (0.5 + radius / 19);
        const at = 4 * (((y + down) & LAST) * GRAVEL_SIDE + ((x + across) & LAST));
        if (top > texels[at + 2]) texels.set([128 - 120 * u, 128 - 120 * v, top, 255 * own], at);
      }
    }
  }
}
