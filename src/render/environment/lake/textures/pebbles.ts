import { Random } from '@/maths/random';
import { lerp, smoothstep, TAU } from '@/maths/scalar';

export const PEBBLE_TILE = 512;

/** Dropped in this order, each on top of the last. Radii are in texels. */
const GRADES = [
  { count: 1900, radius: 5 },
  { count: 330, radius: 10 },
  { count: 50, radius: 20 },
] as const;
const FLATTENING = 1.4;
const SHADOW_REACH = 1.45;

function dropStone(texels: Uint8ClampedArray, random: Random, radius: number): void {
  const centreX = Math.floor(random.next() * PEBBLE_TILE);
  const centreY = Math.floor(random.next() * PEBBLE_TILE);
  const turn = random.next() * TAU;
  const [cos, sin] = [Math.cos(turn) / radius, Math.sin(turn) / radius];
  const brightness = random.between(0.4, 1);
  const hue = random.next();
  const reach = Math.ceil(radius * SHADOW_REACH);
  for (let y = -reach; y <= reach; y++) {
    for (let x = -reach; x <= reach; x++) {
      const out = Math.sqrt((x * cos + y * sin) ** 2 + ((y * cos - x * sin) * FLATTENING) ** 2);
      if (out > SHADOW_REACH) continue;
      const at =
        4 * (((centreY + y) & (PEBBLE_TILE - 1)) * PEBBLE_TILE + ((centreX + x) & (PEBBLE_TILE - 1)));
      const cover = smoothstep(1, 0.88, out);
      const shadowed = texels[at] * (1 - 0.65 * smoothstep(SHADOW_REACH, 0.9, out));
      texels[at] = lerp(shadowed, 255 * brightness * (1 - 0.5 * out * out - (0.25 * y) / radius), cover);
      texels[at + 1] = lerp(texels[at + 1], 255 * hue, cover);
      texels[at + 2] = lerp(texels[at + 2], 255, cover);
    }
  }
}

/** Three sizes of stone on sand: shading in R, each stone's own hue in G, and stone against sand in B. */
export function paintPebbles(texels: Uint8ClampedArray): void {
  const random = new Random(21);
  for (let at = 0; at < texels.length; at += 4) texels[at] = random.between(190, 255);
  for (const { count, radius } of GRADES) {
    for (let i = 0; i < count; i++) dropStone(texels, random, radius * random.between(0.7, 1.35));
  }
}
