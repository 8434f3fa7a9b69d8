import { DataTexture, LinearFilter, LinearMipmapLinearFilter, RepeatWrapping } from 'three';
import type { Quality } from '@/render/quality';
import { breathe } from '@/render/Stage';
import { caustics, rippleFields, roughNoise, softNoise } from './fields';
import { paintPebbles, PEBBLE_TILE } from './pebbles';
import { SIZE } from './spectrum';

/** Eight bits span this range, centred on zero for a signed field. lakeNoise and lakeRipples in common.glsl undo it. */
const RANGE = 8;

function tilingTexture(size: number, anisotropy: number): DataTexture {
  const texture = new DataTexture(new Uint8Array(size * size * 4), size, size);
  texture.wrapS = texture.wrapT = RepeatWrapping;
  texture.magFilter = LinearFilter;
  texture.minFilter = LinearMipmapLinearFilter;
  texture.generateMipmaps = true;
  texture.anisotropy = anisotropy;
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
  readonly noise = tilingTexture(SIZE, 1);
  readonly ripples: DataTexture;
  readonly pebbles: DataTexture;
  private filled?: Promise<void>;

  constructor({ anisotropy }: Quality) {
    this.ripples = tilingTexture(SIZE, anisotropy);
    this.pebbles = tilingTexture(PEBBLE_TILE, anisotropy);
  }

  /** Computes them in slices, once. */
  fill(): Promise<void> {
    return (this.filled ??= this.compute());
  }

  dispose(): void {
    for (const texture of [this.noise, this.ripples, this.pebbles]) texture.dispose();
  }

  private async compute(): Promise<void> {
    const steps = [
      () => rippleFields().forEach((field, channel) => store(this.ripples, channel, field, channel < 3)),
      () => store(this.noise, 0, softNoise(), true),
      () => store(this.noise, 1, roughNoise(), true),
      () => store(this.noise, 2, caustics(), false),
      () => paintPebbles(texelsOf(this.pebbles)),
    ];
    for (const step of steps) {
      await breathe();
      step();
    }
    this.noise.needsUpdate = this.ripples.needsUpdate = this.pebbles.needsUpdate = true;
  }
}
