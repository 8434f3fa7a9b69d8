import type { FishMedium } from '@/render/actors/fish/types';
import { lakeUniforms } from '@/render/environment/lake/lakeMaterial';
import { LAKE_MEDIUM } from '@/render/environment/lake/lakeMedium';
import midnight from './glsl/midnight.frag.glsl?raw';
import reflectionFragment from './glsl/reflection.frag.glsl?raw';
import reflectionVertex from './glsl/reflection.vert.glsl?raw';

/** Under water it is a shadow, of which only the lights show. */
export const MIDNIGHT_MEDIUM: FishMedium = { ...LAKE_MEDIUM, fragment: midnight };

/** Its image in the water, for where there is no mirror. */
export const REFLECTION_MEDIUM: FishMedium = {
  uniforms: lakeUniforms,
  vertex: reflectionVertex,
  fragment: reflectionFragment,
};
