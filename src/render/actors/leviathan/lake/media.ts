import type { FishMedium } from '@/render/actors/fish/types';
import common from '@/render/environment/lake/glsl/common.glsl?raw';
import light from '@/render/environment/lake/glsl/light.glsl?raw';
import { lakeUniforms } from '@/render/environment/lake/lakeMaterial';
import { LAKE_MEDIUM } from '@/render/environment/lake/lakeMedium';
import midnight from './glsl/midnight.glsl?raw';
import mirroring from './glsl/mirroring.glsl?raw';
import reflectionFragment from './glsl/reflection.frag.glsl?raw';
import reflectionVertex from './glsl/reflection.vert.glsl?raw';

/** Under water it is a shadow, of which only the lights show. */
export const MIDNIGHT_MEDIUM: FishMedium = { ...LAKE_MEDIUM, fragment: light + midnight };

/** Its image in the water, for where there is no mirror. */
export const REFLECTION_MEDIUM: FishMedium = {
  uniforms: lakeUniforms,
  vertex: light + mirroring + reflectionVertex,
  fragment: light + common + mirroring + reflectionFragment,
};
