import {
  Data3DTexture,
  type DataTexture,
  LinearFilter,
  LinearMipmapNearestFilter,
  RepeatWrapping,
} from 'three';
import type { Quality } from '@/render/core/quality';
import { tilingTexture } from '@/render/core/tilingTexture';
import { mipFilter } from '@/render/environment/lake/mipFilter';
import { bakeGravel, GRAVEL_SIDE } from './gravel';
import { bakeLumps, LUMPS_SIDE } from './lumps';
import { bakeRipples, RIPPLES_SIDE } from './ripples';
import { Shafts } from './Shafts';

/** The three patterns that every water shares, and the shafts that are cut from one of them. They are blank until baked. */
export class DeepTextures {
  readonly ripples: DataTexture;
  readonly gravel: DataTexture;
  readonly lumps: Data3DTexture;
  private readonly texels = {
    ripples: new Uint8ClampedArray(4 * RIPPLES_SIDE ** 2),
    gravel: new Uint8ClampedArray(4 * GRAVEL_SIDE ** 2),
    lumps: new Uint8ClampedArray(4 * LUMPS_SIDE ** 3),
  };
  readonly shafts = new Shafts(this.texels.ripples);

  constructor(quality: Quality) {
    const { ripples, gravel, lumps } = this.texels;
    const [minFilter, anisotropy] = [mipFilter(quality), Math.min(quality.anisotropy, 4)];
    this.ripples = tilingTexture(ripples, minFilter, anisotropy);
    this.gravel = tilingTexture(gravel, minFilter, anisotropy);
    const block = new Data3DTexture(new Uint8Array(lumps.buffer), LUMPS_SIDE, LUMPS_SIDE, LUMPS_SIDE);
    block.wrapS = block.wrapT = block.wrapR = RepeatWrapping;
    // A blend of two levels is sixteen texels a read, and the water has veiled a rock before its level changes.
    const filters = { magFilter: LinearFilter, minFilter: LinearMipmapNearestFilter };
    this.lumps = Object.assign(block, { generateMipmaps: true, ...filters });
  }

  *bake(): Generator<void> {
    yield* bakeRipples(this.texels.ripples);
    bakeGravel(this.texels.gravel);
    yield* bakeLumps(this.texels.lumps);
    this.ripples.needsUpdate = this.gravel.needsUpdate = this.lumps.needsUpdate = true;
  }

  dispose(): void {
    for (const texture of [this.ripples, this.gravel, this.lumps, this.shafts.texture]) texture.dispose();
  }
}
