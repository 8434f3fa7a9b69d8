import { BloomEffect } from 'postprocessing';
import brightParts from './glsl/brightParts.frag.glsl?raw';
import type { Quality } from './quality';

const GLOW = { luminanceThreshold: 0.66, luminanceSmoothing: 0.3, intensity: 0.6 };
/** The widest blur is made at one part in 2 to this power of the picture. */
const WIDEST_LEVEL = 5;

/** Bloom without its sharpest levels, which are most of its cost and little of its glow. */
export class LightBloom extends BloomEffect {
  private readonly skipped: number;

  constructor({ fine }: Quality) {
    const skipped = fine ? 1 : 2;
    super({ ...GLOW, levels: WIDEST_LEVEL - skipped });
    this.skipped = skipped;
    this.luminanceMaterial.fragmentShader = brightParts;
  }

  override setSize(width: number, height: number): void {
    this.luminancePass.setSize(width / 2, height / 2);
    this.mipmapBlurPass.setSize(width / 2 ** this.skipped, height / 2 ** this.skipped);
  }
}
