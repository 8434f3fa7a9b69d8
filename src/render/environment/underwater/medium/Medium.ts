import {
  CustomBlending,
  DoubleSide,
  OneFactor,
  OneMinusSrcColorFactor,
  ShaderMaterial,
  type ShaderMaterialParameters,
} from 'three';
import { AIR } from '@/render/actors/fish/air';
import type { FishMedium } from '@/render/actors/fish/types';
import type { Quality } from '@/render/core/quality';
import '@/render/core/shaderChunks';
import fishFragment from '../glsl/fishMedium.frag.glsl?raw';
import solidFragment from '../glsl/solid.frag.glsl?raw';
import solidVertex from '../glsl/solid.vert.glsl?raw';
import { DeepTextures } from './DeepTextures';
import { createUniforms, type MediumUniforms } from './uniforms';

/** Material options for light laid over the picture, which can never burn out. Its shader ends with `screened`. */
export const SCREENED = {
  transparent: true,
  depthWrite: false,
  blending: CustomBlending,
  blendSrc: OneFactor,
  blendDst: OneMinusSrcColorFactor,
  side: DoubleSide,
  forceSinglePass: true,
} as const;

/** The one water that everything below is seen through. Waters and depths differ only in its uniforms. */
export class Medium {
  readonly textures: DeepTextures;
  readonly uniforms: MediumUniforms;
  /** For a `FishCrowd`. */
  readonly fish: FishMedium;

  constructor(private readonly quality: Quality) {
    this.textures = new DeepTextures(quality);
    this.uniforms = createUniforms(this.textures);
    const fragment = `${quality.fine ? '#define UNDERWATER_FINE\n' : ''}${fishFragment}`;
    this.fish = { uniforms: this.uniforms, vertex: AIR.vertex, fragment };
  }

  /**
   * A material in the water, which its caller disposes of. Its vertex shader may include `<underwater/medium>`, and its
   * fragment shader `<underwater/light>`. With no shaders it draws what a `sceneryBuilder` made, wherever its mesh is put.
   */
  material({ uniforms, defines, ...options }: ShaderMaterialParameters = {}): ShaderMaterial {
    const isPainted = !options.vertexShader;
    return new ShaderMaterial({
      vertexShader: solidVertex,
      fragmentShader: solidFragment,
      ...(isPainted && { side: DoubleSide }),
      ...options,
      uniforms: { ...this.uniforms, ...uniforms },
      defines: {
        UNDERWATER_FINE: this.quality.fine,
        UNDERWATER_SPARING: this.quality.sparing,
        UNDERWATER_TO_CANVAS: !this.quality.composer,
        PAINTED: isPainted,
        ...defines,
      },
    });
  }
}
