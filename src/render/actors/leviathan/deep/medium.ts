import type { IUniform } from 'three';
import type { FishMedium } from '@/render/actors/fish/types';
import type { Medium } from '@/render/environment/underwater/medium/Medium';
import fragment from './glsl/medium.frag.glsl?raw';

/** The Leviathan, seen from under the surface. With a `uKey` of 0 it is a silhouette, but for its lights. `far` scales its veil. */
export const deepMedium = ({ fish }: Medium, uKey: IUniform<number>, far: number): FishMedium => ({
  uniforms: { ...fish.uniforms, uKey, uFar: { value: far } },
  vertex: fish.vertex,
  fragment,
});
