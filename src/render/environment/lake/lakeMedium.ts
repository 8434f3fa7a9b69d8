import type { FishMedium } from '@/render/actors/fish/types';
import vertex from './glsl/medium.vert.glsl?raw';
import fragment from './glsl/medium.frag.glsl?raw';
import { lightUniforms } from './lakeMaterial';

/** Fish in the lake: easy to see down to about 1.5 m, fading below that, and moonlit when they jump. */
export const LAKE_MEDIUM: FishMedium = { uniforms: lightUniforms, vertex, fragment };
