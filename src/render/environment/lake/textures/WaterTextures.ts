import type { DataTexture } from 'three';
import { mipFilter } from '@/render/environment/lake/mipFilter';
import type { Quality } from '@/render/core/quality';
import type { Step } from '@/render/core/Stage';
import { tilingTexture } from '@/render/core/tilingTexture';
import { caustics, rippleFields, roughNoise, softNoise } from './fields';
import { paintPebbles, PEBBLE_TILE } from './pebbles';
import { SIZE } from './spectrum';

/** Eight bits span this range, centred on zero for a signed field. lake/glsl/common.glsl undoes it. */
const RANGE = 8;
/** Where the bed is seen more aslant than this, the surface's reflections hide it. */
const BED_ANISOTROPY = 2;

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
    const blank = (size: number, anisotropy?: number): DataTexture =>
      tilingTexture(new Uint8ClampedArray(4 * size * size), mipFilter(quality), anisotropy);
    this.noise = blank(SIZE);
    this.ripples = blank(SIZE, quality.anisotropy);
    this.pebbles = blank(PEBBLE_TILE, Math.min(quality.anisotropy, BED_ANISOTROPY));
  }

  /** What is left of computing the noise, as short steps to be run in order. */
  noiseSteps(): Step[] {
    const { noise } = this;
    if (noise.version > 0) return [];
    return [
      () => store(noise, 0, softNoise(), true),
      () => {
        store(noise, 1, roughNoise(), true);
        noise.needsUpdate = true;
      },
    ];
  }

  /** Likewise, for the ripples. */
  rippleSteps(): Step[] {
    const { ripples } = this;
    if (ripples.version > 0) return [];
    return [
      () => {
        rippleFields().forEach((field, channel) => store(ripples, channel, field, channel < 3));
        ripples.needsUpdate = true;
      },
    ];
  }

  /** Likewise, for what lies under the surface. */
  bedSteps(): Step[] {
    const { noise, pebbles } = this;
    if (pebbles.version > 0) return [];
    return [
      () => store(noise, 2, caustics(), false),
      () => {
        paintPebbles(texelsOf(pebbles));
        noise.needsUpdate = pebbles.needsUpdate = true;
      },
    ];
  }

  dispose(): void {
    for (const texture of [this.noise, this.ripples, this.pebbles]) texture.dispose();
  }
}
