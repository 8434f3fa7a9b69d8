import type { FishMedium } from '@/render/actors/fish/types';
import fishPosition from './glsl/fishPosition.glsl?raw';
import fishShade from './glsl/fishShade.glsl?raw';
import fishWater from './glsl/fishWater.glsl?raw';
import light from './glsl/light.glsl?raw';
import { lightUniforms } from './lakeMaterial';

/** Fish in the lake: easy to see down to about 1.5 m, fading below that, and moonlit when they jump. */
export const LAKE_MEDIUM: FishMedium = {
  uniforms: lightUniforms,
  vertex: light + fishWater + fishPosition,
  fragment: light + fishWater + fishShade,
};
