import {
  Color,
  InstancedBufferAttribute,
  InstancedBufferGeometry,
  Mesh,
  PlaneGeometry,
  Vector4,
} from 'three';
import { Random } from '@/maths/random';
import { lakeMaterial, RENDER_ORDER } from '@/render/lake/lakeMaterial';
import type { MotesLook } from '@/render/lake/looks/types';
import { OVERLAY, placedByShader } from '@/render/lake/overlay';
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
    const random = new Random(17);
    const quad = new PlaneGeometry(2, 2);
    const seeds = Float32Array.from({ length: MOTES * 4 }, () => random.next());
    const geometry = new InstancedBufferGeometry()
      .setIndex(quad.index)
      .setAttribute('position', quad.attributes.position)
      .setAttribute('seed', new InstancedBufferAttribute(seeds, 4));
    geometry.instanceCount = MOTES;
    const material = lakeMaterial({ vertex, fragment, uniforms: this.uniforms, ...OVERLAY });
    this.root = placedByShader(new Mesh(geometry, material), RENDER_ORDER.submerged);
  }

  show(look?: MotesLook): void {
    this.root.visible = look !== undefined;
    if (!look) return;
    look.colours.forEach((colour, i) => this.uniforms.uColours.value[i].fromArray(colour));
    this.uniforms.uSwarm.value.set(look.spread, ...look.depths, look.size);
  }
}
