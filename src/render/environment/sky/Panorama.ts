import {
  Camera,
  Color,
  CustomBlending,
  DataTexture,
  DoubleSide,
  FloatType,
  Mesh,
  RedFormat,
  RepeatWrapping,
  Scene,
  OneMinusSrcAlphaFactor,
  type ShaderMaterialParameters,
  Vector4,
  type WebGLRenderer,
  WebGLRenderTarget,
  ZeroFactor,
  NoBlending,
  type Texture,
} from 'three';
import { disposeTree, replaceGeometry } from '@/render/core/dispose';
import { startShaders } from '@/render/core/finishShaders';
import { lakeMaterial } from '@/render/environment/lake/lakeMaterial';
import type { WaterLook } from '@/render/environment/lake/looks/types';
import { mipFilter } from '@/render/environment/lake/mipFilter';
import { placedByShader } from '@/render/environment/lake/overlay';
import type { Quality } from '@/render/core/quality';
import type { Step } from '@/render/core/Stage';
import { createRidgeBands, createSkyBand } from './bands';
import { createDeadTrees } from './deadTrees';
import { createFalls } from './falls';
import bandVertex from './glsl/band.vert.glsl?raw';
import cliffs from './glsl/cliffs.frag.glsl?raw';
import heavens from './glsl/heavens.frag.glsl?raw';
import stillFalls from './glsl/stillFalls.frag.glsl?raw';
import trees from './glsl/trees.frag.glsl?raw';
import shapeVertex from './glsl/shape.vert.glsl?raw';
import { bearingAt } from './panoramaSpace';
import { skylineAt } from './skyline';

export const MOST_RIDGES = 6;
/** One long draw would stall the page, and may trip a GPU's watchdog. */
const TEXELS_PER_STRIP = 250_000;
/** Degrees to each side that a wide window shows. */
const HALF_VIEW = 55;
/** One no brighter than this is a third of the sky's cost, and hardly shows. */
const FAINT_GALAXY = 0.3;

/** Paints over the colour, and takes its coverage out of the alpha that lets the moon and stars through. */
const IN_FRONT_OF_SKY: ShaderMaterialParameters = {
  blending: CustomBlending,
  blendSrcAlpha: ZeroFactor,
  blendDstAlpha: OneMinusSrcAlphaFactor,
};

/** The sky and shore of one water, baked into one texture. The dome draws it, and the water looks it up along each reflected ray. */
export class Panorama {
  private readonly target: WebGLRenderTarget;
  private readonly skylines: DataTexture;
  private readonly faintestGalaxy: number;
  private readonly scene = new Scene();
  private readonly camera = new Camera();
  private readonly uniforms = {
    uZenith: { value: new Color() },
    uHorizon: { value: new Color() },
    uHalo: { value: new Color() },
    uAfterglow: { value: new Color() },
    uAurora: { value: new Color() },
    uRock: { value: new Color() },
    uWeather: { value: new Vector4() },
    uGrain: { value: 1 },
    uBanks: { value: 1 },
  };
  private readonly layers: Record<'sky' | 'ridges' | 'trees' | 'falls', Mesh>;

  constructor(
    private readonly renderer: WebGLRenderer,
    quality: Quality,
  ) {
    this.faintestGalaxy = quality.fine ? 0 : FAINT_GALAXY;
    const width = Math.min(quality.panorama[0], renderer.capabilities.maxTextureSize);
    this.target = new WebGLRenderTarget(width, quality.panorama[1], {
      depthBuffer: false,
      generateMipmaps: true,
      minFilter: mipFilter(quality),
      wrapS: RepeatWrapping,
    });
    this.target.scissorTest = true;
    this.skylines = new DataTexture(
      new Float32Array(width * MOST_RIDGES),
      width,
      MOST_RIDGES,
      RedFormat,
      FloatType,
    );
    this.layers = {
      sky: this.addLayer(bandVertex, heavens, { blending: NoBlending }),
      ridges: this.addLayer(bandVertex, cliffs, IN_FRONT_OF_SKY),
      trees: this.addLayer(shapeVertex, trees, IN_FRONT_OF_SKY),
      falls: this.addLayer(shapeVertex, stillFalls, IN_FRONT_OF_SKY),
    };
  }

  get texture(): Texture {
    return this.target.texture;
  }

  /** The bake, as short steps to be run in order with the shared uniforms set to this look. The north comes first. */
  bakingSteps(look: WaterLook): Record<'arranging' | 'northward' | 'rest', Step[]> {
    const { width, height } = this.target;
    const count = Math.ceil((width * height) / TEXELS_PER_STRIP);
    const strips = Array.from({ length: count }, (_, strip) => strip);
    const isNorthward = (strip: number): boolean =>
      bearingAt(strip / count) < HALF_VIEW && bearingAt((strip + 1) / count) > -HALF_VIEW;
    const stepsFor = (some: number[]): Step[] =>
      some.map((strip) => () => this.drawStrip(strip, count, strip === some.at(-1)));
    return {
      arranging: [
        ...look.shore.ridges.map((ridge, row) => () => {
          const skyline = this.skylineRow(row);
          for (let column = 0; column < width; column++)
            skyline[column] = skylineAt(ridge, bearingAt((column + 0.5) / width));
        }),
        () => this.arrange(look),
      ],
      northward: stepsFor(strips.filter(isNorthward)),
      rest: stepsFor(strips.filter((strip) => !isNorthward(strip))),
    };
  }

  dispose(): void {
    disposeTree(this.scene);
    this.skylines.dispose();
    this.target.dispose();
  }

  private addLayer(vertex: string, fragment: string, blending: ShaderMaterialParameters): Mesh {
    const uniforms = { ...this.uniforms, uSkylines: { value: this.skylines } };
    const material = lakeMaterial({
      vertex,
      fragment,
      uniforms,
      depthTest: false,
      side: DoubleSide,
      ...blending,
    });
    const layer = placedByShader(new Mesh(undefined, material), this.scene.children.length);
    this.scene.add(layer);
    return layer;
  }

  private skylineRow(row: number): Float32Array {
    const { width } = this.target;
    return (this.skylines.image.data as Float32Array).subarray(row * width, (row + 1) * width);
  }

  private arrange({ sky, shore, air }: WaterLook): void {
    const { uniforms, layers } = this;
    uniforms.uZenith.value.fromArray(sky.zenith);
    uniforms.uHorizon.value.fromArray(sky.horizon);
    uniforms.uHalo.value.fromArray(sky.halo);
    uniforms.uAfterglow.value.fromArray(sky.afterglow);
    uniforms.uAurora.value.fromArray(sky.aurora ?? [0, 0, 0]);
    uniforms.uRock.value.fromArray(shore.rock);
    uniforms.uWeather.value.set(sky.cloud, sky.cloudAtMoon, sky.galaxy, sky.moonbow ?? 0);
    const defines = { GALAXY: sky.galaxy > this.faintestGalaxy, AURORA: sky.aurora !== undefined };
    Object.assign(layers.sky.material, { defines, needsUpdate: true });
    uniforms.uGrain.value = shore.grain;
    uniforms.uBanks.value = air.banks;

    const skylines = shore.ridges.map((_, row) => this.skylineRow(row));
    this.skylines.needsUpdate = true;
    replaceGeometry(layers.sky, createSkyBand(this.target.width, skylines));
    replaceGeometry(layers.ridges, createRidgeBands(this.target.width, skylines, shore.ridges));
    replaceGeometry(layers.trees, createDeadTrees(shore.treelines ?? []));
    replaceGeometry(layers.falls, createFalls(shore));
    for (const layer of Object.values(layers)) {
      layer.visible = layer.geometry.attributes.position.count > 0;
      if (layer.visible) startShaders(this.renderer, layer, true);
    }
  }

  private drawStrip(strip: number, strips: number, isLast: boolean): void {
    const { renderer, target } = this;
    const columns = Math.ceil(target.width / strips);
    const previousTarget = renderer.getRenderTarget();
    target.scissor.set(strip * columns, 0, columns, target.height);
    // Mipmaps are made after each draw, and are only worth making after the last.
    target.texture.generateMipmaps = isLast;
    renderer.setRenderTarget(target);
    renderer.render(this.scene, this.camera);
    renderer.setRenderTarget(previousTarget);
  }
}
