import {
  AdditiveBlending,
  DoubleSide,
  type IUniform,
  ShaderMaterial,
  type ShaderMaterialParameters,
} from 'three';
import { includeMedium } from '@/render/core/shaderChunks';
import type { Quality } from '@/render/core/quality';
import type { Recipe } from './detail';
import fragment from './glsl/fish.frag.glsl?raw';
import vertex from './glsl/fish.vert.glsl?raw';
import halo from './glsl/halo.frag.glsl?raw';
import { COARSE_STEPS, FINE_STEPS, PART, type Pass, VERTEX_TEXELS } from './mesh/vertex';
import { VERTICES_PER_ROW } from './ModelTextures';
import type { FishMedium } from './types';

export interface FishMaterialOptions {
  recipe: Recipe;
  medium: FishMedium;
  quality: Quality;
  fades?: boolean;
}

const OPTIONS: Record<Pass, ShaderMaterialParameters> = {
  solid: {},
  membrane: { transparent: true, side: DoubleSide },
  halo: {
    transparent: true,
    side: DoubleSide,
    depthWrite: false,
    blending: AdditiveBlending,
    premultipliedAlpha: true,
  },
};

export function fishMaterial(
  pass: Pass,
  { recipe, medium, quality, fades = false }: FishMaterialOptions,
  uniforms: Record<string, IUniform>,
): ShaderMaterial {
  const parts = Object.entries(PART).map(
    ([name, code]) => [`PART_${name.replace(/[A-Z]/g, '_$&').toUpperCase()}`, code] as const,
  );
  return new ShaderMaterial({
    defines: {
      ...Object.fromEntries(parts),
      FISH_MAX_VERTICES: recipe.maxVertices,
      FISH_VERTICES_PER_ROW: VERTICES_PER_ROW,
      FISH_VERTEX_TEXELS: VERTEX_TEXELS,
      FISH_COARSE_STEPS: COARSE_STEPS.toFixed(1),
      FISH_FINE_STEPS: FINE_STEPS.toFixed(1),
      FISH_MEMBRANE: pass === 'membrane',
      FISH_HALO: pass === 'halo',
      FISH_LEAN: recipe.lean ?? false,
      FISH_RICH: quality.level !== 'low' || (recipe.rich ?? false),
    },
    uniforms: { ...medium.uniforms, ...uniforms },
    vertexShader: includeMedium(vertex, medium.vertex),
    fragmentShader: includeMedium(pass === 'halo' ? halo : fragment, medium.fragment),
    forceSinglePass: true,
    transparent: fades,
    ...OPTIONS[pass],
  });
}
