import {
  Color,
  type IUniform,
  ShaderMaterial,
  type ShaderMaterialParameters,
  type Texture,
  Vector3,
  Vector4,
} from 'three';
import '@/render/core/shaderChunks';

/** Everything is on `screen`. Enable `mirrored` as well on each mesh that the water should reflect. */
export const LAYER = { screen: 0, mirrored: 1 } as const;

/**
 * The surface is blended over whatever is already drawn, and writes no depth. Opaque things need no order, nor do transparent
 * things in the air; a transparent thing under water takes `submerged`, or it is drawn on top of the reflections.
 */
export const RENDER_ORDER = { sky: -30, submerged: -20, surface: -10, onSurface: -5 } as const;

/** Metres from the dock's deck up to the flame of each lantern. */
export const LANTERN_ABOVE_DECK = 0.9;

/** The uniforms of glsl/light.glsl alone, for a shader that takes in only that chunk. */
export const lightUniforms = {
  uMirrorPass: { value: 0 },
  uDread: { value: 0 },
  uMidnight: { value: 0 },
  uFogDensity: { value: 0.0022 },
  uMoon: { value: new Vector3(0, 0.213, -0.977) },
  uMoonlight: { value: new Color(1, 0.95, 0.8) },
  uSkylight: { value: new Color(0.07, 0.2, 0.3) },
  uLanterns: { value: [new Vector3(3.62, 1.32, -8.15), new Vector3(3.62, 1.32, -3.95)] },
  uFlame: { value: new Color(1, 0.5, 0.14) },
  uExtinction: { value: new Vector3(0.75, 0.3, 0.27) },
  uDeepWater: { value: new Color(0.001, 0.015, 0.027) },
  uMist: { value: new Color(0.012, 0.045, 0.075) },
  uMistGlow: { value: new Color(0.035, 0.125, 0.15) },
  uWaves: { value: Array.from({ length: 5 }, () => new Vector4(1, 0, 0, 0)) },
  uSwells: { value: [new Vector4(0, 0, 0, 0), new Vector4(0, 0, 0, 0)] },
};

const emptyTexture = (): IUniform<Texture | null> => ({ value: null });

/** One set for every material, so that they all agree on light, time and pass. `Lake` writes it. */
export const lakeUniforms = {
  ...lightUniforms,
  uTime: { value: 0 },
  uPanorama: emptyTexture(),
  uNoise: emptyTexture(),
  uRipples: emptyTexture(),
};

interface LakeMaterialOptions extends Omit<ShaderMaterialParameters, 'vertexShader' | 'fragmentShader'> {
  vertex: string;
  fragment: string;
}

/** A material with the uniforms that `#include <lake/common>` declares. */
export function lakeMaterial({
  vertex,
  fragment,
  uniforms,
  ...options
}: LakeMaterialOptions): ShaderMaterial {
  return new ShaderMaterial({
    vertexShader: vertex,
    fragmentShader: fragment,
    uniforms: { ...lakeUniforms, ...uniforms },
    ...options,
  });
}
