import { Random } from '@/maths/random';
import { GOLDEN_ANGLE, lerp, smoothstep, TAU } from '@/maths/scalar';

export const RIPPLES_SIDE = 256;

const LAST = RIPPLES_SIDE - 1;
const TEXELS = RIPPLES_SIDE ** 2;
const WAVES = 44;
/** Texels that a ray is thrown for each unit of slope: just past the first focus, where the net is sharpest. */
const THROW = 7.5;
/** What a byte spans. The shaders undo these. */
const RANGE = { slope: 8, caustic: 5 };

const texel = (x: number, y: number): number => (y & LAST) * RIPPLES_SIDE + (x & LAST);

const between = (field: Float32Array, x: number, y: number): number =>
  lerp(
    lerp(field[texel(x, y)], field[texel(x + 1, y)], x % 1),
    lerp(field[texel(x, y + 1)], field[texel(x + 1, y + 1)], x % 1),
    y % 1,
  );

/** Slopes in x and z, the caustic that those very slopes throw, and the pattern of the shafts. */
export function* bakeRipples(texels: Uint8ClampedArray): Generator<void> {
  const random = new Random(7);
  const [slopeX, slopeZ, net, beams] = Array.from({ length: 4 }, () => new Float32Array(TEXELS));
  function addWave(wave: number): void {
    const [count, phase] = [2 + 10 * random.next() ** 1.4, random.between(0, TAU)];
    const cyclesX = Math.round(count * Math.cos(wave * GOLDEN_ANGLE));
    const cyclesZ = Math.round(count * Math.sin(wave * GOLDEN_ANGLE));
    const sine = new Float32Array(RIPPLES_SIDE).map((_, step) =>
      Math.sin((TAU * step) / RIPPLES_SIDE + phase),
    );
    for (let at = 0; at < TEXELS; at++) {
      const step = cyclesX * (at & LAST) + cyclesZ * Math.floor(at / RIPPLES_SIDE);
      const swing = sine[step & LAST] * 0.2;
      slopeX[at] += (swing * cyclesX) / count;
      slopeZ[at] += (swing * cyclesZ) / count;
      beams[at] += swing + 0.07 * sine[(3 * step + 7 * wave) & LAST];
    }
  }
  function throwRays(y: number): void {
    for (let x = 0; x < RIPPLES_SIDE; x += 0.5) {
      const toX = RIPPLES_SIDE + x + THROW * between(slopeX, x, y);
      const toY = RIPPLES_SIDE + y + THROW * between(slopeZ, x, y);
      for (let corner = 0; corner < 4; corner++) {
        const share = (corner & 1 ? toX % 1 : 1 - (toX % 1)) * (corner & 2 ? toY % 1 : 1 - (toY % 1));
        net[texel(toX + (corner & 1), toY + (corner >> 1))] += share / 4;
      }
    }
  }
  for (let wave = 0; wave < WAVES; wave++) yield addWave(wave);
  for (let y = 0; y < RIPPLES_SIDE; y += 0.5) yield throwRays(y);
  for (let at = 0; at < TEXELS; at++) {
    texels[4 * at] = 255 * (0.5 + slopeX[at] / RANGE.slope);
    texels[4 * at + 1] = 255 * (0.5 + slopeZ[at] / RANGE.slope);
    texels[4 * at + 2] = (255 * 0.75 * net[at] ** 1.4) / RANGE.caustic;
    texels[4 * at + 3] = 255 * smoothstep(-0.5, 2.4, beams[at]) ** 1.5;
  }
}
