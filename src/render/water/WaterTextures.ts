import { DataTexture, LinearFilter, RepeatWrapping } from 'three';
import { mipFilter } from '@/render/lake/mipFilter';
import type { Quality } from '@/render/quality';
import { caustics, rippleFields, roughNoise, softNoise } from './fields';
import { paintPebbles, PEBBLE_TILE } from './pebbles';
import { SIZE } from './spectrum';

/** Eight bits span this range, centred on zero for a signed field. lakeNoise and lakeRipples in common.glsl undo it. */
const RANGE = 8;

function tilingTexture(size: number, quality: Quality): DataTexture {
  const texture = new DataTexture(new Uint8Array(size * size * 4), size, size);
  texture.wrapS = texture.wrapT = RepeatWrapping;
  texture.magFilter = LinearFilter;
  texture.minFilter = mipFilter(quality);
  texture.generateMipmaps = true;
  texture.anisotropy = quality.anisotropy;
  return texture;
}

const texelsOf = (texture: DataTexture): Uint8ClampedArray =>
  new Uint8ClampedArray((texture.image.data as Uint8Array).buffer);

function store(texture: DataTexture, channel: number, field: Float32Array, signed: boolean): void {
  const texels = texelsOf(texture);
  const zero = signed ? 0.5 : 0;
  for (let i = 0; i < field.length; i++) texels[4 * i + channel] = 255 * (field[i] / RANGE + zero);
}

/** The tiling textures that all eight waters share. They are 8-bit, which software rendering reads much faster than floats. */
export class WaterTextures {
  readonly noise: DataTexture;
  readonly ripples: DataTexture;
  readonly pebbles: DataTexture;

  constructor(quality: Quality) {
    this.noise = tilingTexture(SIZE, { ...quality, anisotropy: 1 });
    this.ripples = tilingTexture(SIZE, quality);
    // Where the bed is seen more aslant than this, the surface's reflections hide it.
    this.pebbles = tilingTexture(PEBBLE_TILE, { ...quality, anisotropy: Math.min(quality.anisotropy, 2) });
  }

  /** What is left of computing them, as short steps to be run in order. */
  fillingSteps(): (() => void)[] {
    const { ripples, noise, pebbles } = this;
    if (pebbles.version > 0) return [];
    return [
      () => rippleFields().forEach((field, channel) => store(ripples, channel, field, channel < 3)),
      () => store(noise, 0, softNoise(), true),
      () => store(noise, 1, roughNoise(), true),
      () => store(noise, 2, caustics(), false),
      () => {
        paintPebbles(texelsOf(pebbles));
        noise.needsUpdate = ripples.needsUpdate = pebbles.needsUpdate = true;
      },
    ];
  }

  dispose(): void {
    for (const texture of [this.noise, this.ripples, this.pebbles]) texture.dispose();
  }
}
