import { InstancedBufferAttribute, InstancedBufferGeometry, Mesh, PlaneGeometry } from 'three';
import { GOLDEN_RATIO, smoothstep } from '@/maths/scalar';
import { lampUniforms } from '@/render/actors/heroine/Lamp';
import { disposeTree } from '@/render/core/dispose';
import { lakeMaterial } from '@/render/environment/lake/lakeMaterial';
import { OVERLAY, placedByShader } from '@/render/environment/lake/overlay';
import type { CatchScene } from './CatchScene';
import fragment from './glsl/drips.frag.glsl?raw';
import vertex from './glsl/drips.vert.glsl?raw';
import { bestOf, boundsOf, type Placement } from './Placement';

const DROPS = 28;
const SOURCES = 7;

/** Water that runs off a lifted fish: a stream at first, and then a drop now and again. */
export class Drips {
  readonly root: Mesh;
  private readonly sources = new InstancedBufferAttribute(new Float32Array(4 * DROPS), 4);
  private readonly uniforms = { uAge: { value: 0 }, uFlow: { value: 0 }, uSize: { value: 0 } };
  private fish?: Placement;

  constructor() {
    const quad = new PlaneGeometry(2, 2);
    const geometry = new InstancedBufferGeometry().setIndex(quad.index);
    geometry.setAttribute('position', quad.attributes.position).setAttribute('source', this.sources);
    geometry.instanceCount = DROPS;
    const material = lakeMaterial({
      vertex,
      fragment,
      uniforms: { ...lampUniforms, ...this.uniforms },
      ...OVERLAY,
    });
    this.root = placedByShader(new Mesh(geometry, material), 0);
  }

  update({ shown, fish, time }: CatchScene): void {
    const { root, uniforms } = this;
    root.visible = shown !== undefined && !shown.tableau.isAfloat && fish.gripped > 0;
    if (!shown || !root.visible) return;
    const { matrix, hold, rotation } = shown.tableau;
    if (this.fish !== hold.fish) this.findSources((this.fish = hold.fish));
    root.position.copy(fish.position).applyMatrix4(matrix);
    root.quaternion.copy(rotation);
    uniforms.uAge.value = time;
    uniforms.uFlow.value = fish.gripped * fish.opacity * (0.22 + 0.78 * smoothstep(4, 1, time));
    uniforms.uSize.value = 0.0011 + 0.0016 * hold.fish.shape.length;
  }

  dispose(): void {
    disposeTree(this.root);
  }

  /** Along its underside, from its middle. */
  private findSources({ skin, position }: Placement): void {
    const { min, max } = boundsOf(skin);
    const width = max.x - min.x;
    for (let drop = 0; drop < DROPS; drop++) {
      const across = min.x + (width * ((drop % SOURCES) + 0.5)) / SOURCES;
      const lowest = skin[bestOf(skin, ({ x, y }) => -y - (20 / width) * (x - across) ** 2)];
      this.sources.set([...lowest.clone().sub(position), (drop * GOLDEN_RATIO) % 1], 4 * drop);
    }
    this.sources.needsUpdate = true;
  }
}
