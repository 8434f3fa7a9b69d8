// Any .glsl that is not a stage (.vert or .frag) is a chunk, which three puts in place of an `#include`.
// Its name is its owner's folder and its own: environment/lake/glsl/light.glsl is `#include <lake/light>`.
import { ShaderChunk } from 'three';

const FILES = import.meta.glob<string>(['@/render/**/glsl/*.glsl', '!**/*.{vert,frag}.glsl'], {
  query: '?raw',
  import: 'default',
  eager: true,
});

for (const [path, source] of Object.entries(FILES))
  Object.assign(ShaderChunk, { [path.replace(/.*\/(\w+)\/glsl\/(\w+)\.glsl/, '$1/$2')]: source });

/** `#include <medium>` is the one that differs from material to material: it stands for what a creature is seen through. */
export const includeMedium = (shader: string, medium: string): string =>
  shader.replace('#include <medium>', () => medium);
