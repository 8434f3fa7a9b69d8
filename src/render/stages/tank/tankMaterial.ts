import {
  type BufferGeometry,
  Color,
  type IUniform,
  Mesh,
  ShaderMaterial,
  type ShaderMaterialParameters,
  type Texture,
  Vector3,
  Vector4,
} from 'three';
import type { FishMedium } from '@/render/actors/fish/types';
import '@/render/core/shaderChunks';
import mediumVertex from './glsl/medium.vert.glsl?raw';
import mediumFragment from './glsl/medium.frag.glsl?raw';

/** As in glsl/water.glsl. */
export const MOST_LIGHTS = 10;

/** One set for every material, so that they all agree on the water. `Tank` writes it; glsl/water.glsl explains it. */
export const tankUniforms = {
  uTankTime: { value: 0 },
  uPlainPattern: { value: null } as IUniform<Texture | null>,
  uSlantPattern: { value: null } as IUniform<Texture | null>,
  uDeep: { value: new Color() },
  uShallow: { value: new Color() },
  uHalo: { value: new Color() },
  uLamp: { value: new Color() },
  uAbsorption: { value: new Vector3() },
  uSunlight: { value: 1 },
  uSpread: { value: 1 },
  uGlass: { value: 1 },
  uDark: { value: 0 },
  uLightCount: { value: 0 },
  uLights: { value: Array.from({ length: MOST_LIGHTS }, () => new Vector4()) },
  uLightColors: { value: Array.from({ length: MOST_LIGHTS }, () => new Color()) },
  uClearWater: { value: 3 },
  uSubject: { value: new Vector4(0, 0, 0, 1) },
  uVeil: { value: 0 },
};

/** Near things go first, so that the water behind them is never shaded. */
const ORDER = {
  hall: -4,
  dressing: -3,
  sand: -2,
  surface: -2,
  water: -1,
  shadows: -2,
  shafts: -1,
  sparks: 4,
  lip: 5,
} as const;

interface Options extends Omit<ShaderMaterialParameters, 'vertexShader' | 'fragmentShader'> {
  vertex: string;
  fragment: string;
}

export function tankMaterial({ vertex, fragment, uniforms, ...options }: Options): ShaderMaterial {
  return new ShaderMaterial({
    vertexShader: vertex,
    fragmentShader: fragment,
    uniforms: { ...tankUniforms, ...uniforms },
    forceSinglePass: true,
    ...options,
  });
}

export const tankMesh = (
  layer: keyof typeof ORDER,
  geometry: BufferGeometry | undefined,
  options: Options,
): Mesh => Object.assign(new Mesh(geometry, tankMaterial(options)), { renderOrder: ORDER[layer] });

export const TANK_MEDIUM: FishMedium = {
  uniforms: tankUniforms,
  vertex: mediumVertex,
  fragment: mediumFragment,
};
