import { DynamicDrawUsage, InstancedBufferAttribute, Mesh } from 'three';
import { MOST_FISH } from '@/game/fish/stock';
import { phaseOf } from '@/game/line/state';
import { smoothstep } from '@/maths/scalar';
import type { LakeView } from '@/play/view/LakeView';
import { disposeTree } from '@/render/core/dispose';
import { lakeMaterial, RENDER_ORDER } from '@/render/environment/lake/lakeMaterial';
import { OVERLAY, placedByShader } from '@/render/environment/lake/overlay';
import { quads } from '@/render/core/quads';
import type { Point } from '@/waters/types';
import fragment from './glsl/markers.frag.glsl?raw';
import vertex from './glsl/markers.vert.glsl?raw';

const KIND = { KNOWN: 0, UNCAUGHT: 1, CURSED: 2, AIM: 3, BITE: 4, GUARDIAN: 5 } as const;
const AIM_RADIUS = 0.55;
const GUARDIAN_RADIUS = 0.6;
const BITE_RADIUS = 1.15;

/** The quiet marks on the surface: one over each fish in casting range, and the ring of the aim and the lure. */
export class SurfaceMarkers {
  readonly root: Mesh;
  private readonly geometry = quads(0);
  /** x, z, radius in metres, and the kind with its opacity as the fraction. */
  private readonly markers = new InstancedBufferAttribute(new Float32Array((MOST_FISH + 1) * 4), 4);
  private readonly viewHeight = { value: 1 };

  constructor() {
    this.geometry.setAttribute('aToken', this.markers.setUsage(DynamicDrawUsage));
    const uniforms = { uViewHeight: this.viewHeight };
    const material = lakeMaterial({ vertex, fragment, uniforms, defines: KIND, ...OVERLAY });
    this.root = placedByShader(new Mesh(this.geometry, material), RENDER_ORDER.onSurface);
  }

  update(view: LakeView, viewHeight: number): void {
    const { angler, line } = view.world;
    this.viewHeight.value = viewHeight;
    this.geometry.instanceCount = 0;
    this.markers.needsUpdate = true;

    for (const shown of view.shoal)
      if (shown.mark === 'guardian') this.add(shown, GUARDIAN_RADIUS, KIND.GUARDIAN, shown.fish.presence);
    const isAfloat = view.viewpoint === 'above' && phaseOf(view.world) === 'casting';
    if (view.biteLeft !== null) {
      if (view.viewpoint === 'above') this.add(view.lure, BITE_RADIUS * view.biteLeft, KIND.BITE, 1);
    } else if (line.state === 'aiming' || isAfloat) this.add(view.lure, AIM_RADIUS, KIND.AIM, 1);
    else if (view.showsAim) this.add(view.lure, AIM_RADIUS, KIND.AIM, 0.5 * smoothstep(2, 0.5, angler.speed));
  }

  dispose(): void {
    disposeTree(this.root);
  }

  private add({ x, z }: Point, radius: number, kind: number, opacity: number): void {
    if (opacity === 0) return;
    this.markers.setXYZW(this.geometry.instanceCount++, x, z, radius, kind + 0.99 * opacity);
  }
}
