import { Mesh, PlaneGeometry } from 'three';
import { lerp } from '@/maths/scalar';
import { lakeMaterial } from '@/render/environment/lake/lakeMaterial';
import { placedByShader } from '@/render/environment/lake/overlay';
import fragment from './glsl/deep.frag.glsl?raw';
import vertex from './glsl/deep.vert.glsl?raw';

/** Metres from the lens to the backdrop. Nothing of the lake comes this close. */
export const BACKDROP_DISTANCE = 1;
/** The waterline's travel, from wholly under the screen to wholly over it. */
const WATERLINE = { dry: -1.3, drowned: 1.3 };
/** After the lake and the wave, and before the fins that are blended over it. */
const ORDER = -1;

/** The view under water. It rises over the lens along a curve, so that half-way the picture is split between lake and deep. */
export class DeepView {
  readonly uniforms = { uWaterline: { value: WATERLINE.dry }, uSurge: { value: 0 } };
  readonly root = placedByShader(
    new Mesh(
      new PlaneGeometry(2, 2),
      lakeMaterial({
        vertex,
        fragment,
        uniforms: { ...this.uniforms, uDistance: { value: BACKDROP_DISTANCE } },
        transparent: true,
      }),
    ),
    ORDER,
  );

  /** `submerged` runs from 0, in the air, to 1. */
  update(submerged: number, time: number): void {
    this.root.visible = submerged > 0;
    this.uniforms.uWaterline.value = lerp(WATERLINE.dry, WATERLINE.drowned, submerged);
    this.uniforms.uSurge.value = 0.5 * time + 4 * submerged;
  }
}
