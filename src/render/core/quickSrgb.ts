import { ShaderChunk } from 'three';

const POWER = 'pow( value.rgb, vec3( 0.41666 ) ) * 1.055 - vec3( 0.055 )';
/** Ian Taylor's fit, which is within a quarter of an 8-bit step. */
const ROOTS = `0.662002687 * sqrt(value.rgb) + 0.68412206 * sqrt(sqrt(value.rgb))
  - 0.323583601 * sqrt(sqrt(sqrt(value.rgb))) - 0.022541147 * value.rgb`;

/** Every pixel drawn to the canvas ends in three's sRGB curve, and without a GPU roots cost far less than its power. */
export function quickenSrgb(): void {
  ShaderChunk.colorspace_pars_fragment = ShaderChunk.colorspace_pars_fragment.replace(POWER, ROOTS);
}
