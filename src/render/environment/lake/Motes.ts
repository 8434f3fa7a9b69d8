import { Color, Mesh, Vector4 } from 'three';
import { lakeMaterial, RENDER_ORDER } from './lakeMaterial';
import type { MotesLook } from './looks/types';
import { OVERLAY, placedByShader } from './overlay';
import { seededQuads } from '@/render/core/quads';
import fragment from './glsl/motes.frag.glsl?raw';
import vertex from './glsl/motes.vert.glsl?raw';

const MOTES = 1600;

/** Living lights under the surface. They keep their places in the world, and wrap round so as to be always near the camera. */
export class Motes {
  readonly root: Mesh;
  private readonly uniforms = {
    uColours: { value: [new Color(), new Color()] },
    uSwarm: { value: new Vector4() },
  };

  constructor() {
    const material = lakeMaterial({ vertex, fragment, uniforms: this.uniforms, ...OVERLAY });
    this.root = placedByShader(new Mesh(seededQuads(MOTES, 17), material), RENDER_ORDER.submerged);
  }

  show(look?: MotesLook): void {
    this.root.visible = look !== undefined;
    if (!look) return;
    look.colours.forEach((colour, i) => this.uniforms.uColours.value[i].fromArray(colour));
    this.uniforms.uSwarm.value.set(look.spread, ...look.depths, look.size);
  }
}
