import { MathUtils, Mesh, PlaneGeometry } from 'three';
import { lakeMaterial, RENDER_ORDER } from '@/render/environment/lake/lakeMaterial';
import { OVERLAY, placedByShader } from '@/render/environment/lake/overlay';
import type { Quality } from '@/render/core/quality';
import fragment from './glsl/wave.frag.glsl?raw';
import vertex from './glsl/wave.vert.glsl?raw';
import { HERO_EYE } from './shots';

/** Bearings in its shaders are measured to the left of this one. */
const AXIS_DEGREES = 19.5;
const GRID = { along: 100, up: 32 };

/** The lake rising into the page. It is a ring about the first camera, so its crest is drawn directly as a curve on the screen. */
export class Wave {
  readonly mesh: Mesh;
  private readonly uPresence = { value: 1 };

  constructor(quality: Quality) {
    const material = lakeMaterial({
      vertex,
      fragment,
      uniforms: { uPresence: this.uPresence },
      defines: { FINE: quality.fine },
      ...OVERLAY,
    });
    const mesh = new Mesh(new PlaneGeometry(1, 1, GRID.along, GRID.up), material);
    mesh.position.set(HERO_EYE[0], 0, HERO_EYE[2]);
    mesh.rotation.y = MathUtils.degToRad(AXIS_DEGREES);
    this.mesh = placedByShader(mesh, RENDER_ORDER.onSurface + 1);
  }

  /** It sinks back into the lake as `share` runs from 0 to 1. */
  settle(share: number): void {
    this.mesh.visible = share < 1;
    this.mesh.scale.y = 1 - share;
    this.uPresence.value = 1 - share ** 3;
  }
}
