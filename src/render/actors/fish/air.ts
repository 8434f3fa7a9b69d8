import fragment from './glsl/air.frag.glsl?raw';
import vertex from './glsl/air.vert.glsl?raw';
import type { FishMedium } from './types';

/** A wet fish held up under studio lights, with nothing between it and the eye. */
export const AIR: FishMedium = { uniforms: {}, vertex, fragment };
