import { DataTexture, LinearFilter, type MinificationTextureFilter, RepeatWrapping } from 'three';

/** A mipmapped square of RGBA bytes that repeats both ways. Set `needsUpdate` once its texels are filled. */
export function tilingTexture(
  texels: Uint8Array | Uint8ClampedArray,
  minFilter: MinificationTextureFilter,
  anisotropy = 1,
): DataTexture {
  const size = Math.sqrt(texels.length / 4);
  return Object.assign(new DataTexture(new Uint8Array(texels.buffer), size, size), {
    wrapS: RepeatWrapping,
    wrapT: RepeatWrapping,
    generateMipmaps: true,
    magFilter: LinearFilter,
    minFilter,
    anisotropy,
  });
}
