import { DynamicDrawUsage, Group, InstancedBufferAttribute, Mesh } from 'three';
import { MOST_FISH } from '@/game/fish/stock';
import { isLineIn, phaseOf } from '@/game/line/state';
import { distance } from '@/game/space/body';
import { isInCutscene } from '@/game/world';
import { lerp, smoothstep } from '@/maths/scalar';
import type { LakeView } from '@/play/view/LakeView';
import { disposeTree } from '@/render/core/dispose';
import { lakeMaterial, RENDER_ORDER } from '@/render/environment/lake/lakeMaterial';
import { OVERLAY, placedByShader } from '@/render/environment/lake/overlay';
import { quads } from '@/render/core/quads';
import { LIE_RADIUS } from '@/waters/measures';
import type { Point } from '@/waters/types';
import { SurfaceSigns } from './fish/SurfaceSigns';
import fragment from './glsl/markers.frag.glsl?raw';
import vertex from './glsl/markers.vert.glsl?raw';

const KIND = { SOMETHING_NEW: 0, AIM: 1, BITE: 2, GUARDIAN: 3 } as const;
const AIM_RADIUS = 0.55;
const GUARDIAN_RADIUS = 0.6;
const BITE_RADIUS = 1.15;
/** Half its height in metres, and how strong it is from afar and once the angler is there. */
const LIE_MARK = { radius: 0.45, far: 0.95, near: 0.55, fadeSeconds: 0.4 };

/** What is drawn on the surface: the signs of fish, a mark over each lie with something new, the guardians' rings, and the aim. */
export class SurfaceMarkers {
  readonly root = new Group();
  private readonly geometry = quads(0);
  /** x, z, radius in metres, and the kind with its opacity as the fraction. */
  private readonly markers = new InstancedBufferAttribute(new Float32Array((MOST_FISH + 1) * 4), 4);
  private readonly viewHeight = { value: 1 };
  private readonly signs = new SurfaceSigns(this.viewHeight);

  constructor() {
    this.geometry.setAttribute('aToken', this.markers.setUsage(DynamicDrawUsage));
    const uniforms = { uViewHeight: this.viewHeight };
    const material = lakeMaterial({ vertex, fragment, uniforms, defines: KIND, ...OVERLAY });
    this.root.add(this.signs.root, placedByShader(new Mesh(this.geometry, material), RENDER_ORDER.onSurface));
  }

  update(view: LakeView, viewHeight: number): void {
    this.viewHeight.value = viewHeight;
    this.geometry.instanceCount = 0;
    this.markers.needsUpdate = true;
    this.signs.update(view);
    this.markLies(view);
    if (view.viewpoint === 'above') this.markLure(view);
    for (const shown of view.world.encounter ? view.shoal : [])
      if (shown.mark === 'guardian') this.add(shown, GUARDIAN_RADIUS, KIND.GUARDIAN, shown.fish.presence);
  }

  dispose(): void {
    disposeTree(this.root);
  }

  private markLies({ world, lies }: LakeView): void {
    const { angler, line } = world;
    if (world.encounter || angler.climb || isInCutscene(world)) return;
    const leaving = line.state === 'flying' ? smoothstep(LIE_MARK.fadeSeconds, 0, line.time) : 0;
    const strength = isLineIn(world) ? 1 : leaving;
    for (const { lie, hasNew } of lies) {
      const far = smoothstep(LIE_RADIUS, 2 * LIE_RADIUS, distance(lie, angler));
      if (hasNew)
        this.add(lie, LIE_MARK.radius, KIND.SOMETHING_NEW, strength * lerp(LIE_MARK.near, LIE_MARK.far, far));
    }
  }

  private markLure({ world, lure, biteLeft, showsAim }: LakeView): void {
    if (biteLeft !== null) this.add(lure, BITE_RADIUS * biteLeft, KIND.BITE, 1);
    else if (world.line.state === 'aiming' || phaseOf(world) === 'casting')
      this.add(lure, AIM_RADIUS, KIND.AIM, 1);
    else if (showsAim) this.add(lure, AIM_RADIUS, KIND.AIM, 0.5 * smoothstep(2, 0.5, world.angler.speed));
  }

  private add({ x, z }: Point, radius: number, kind: number, opacity: number): void {
    if (opacity === 0) return;
    this.markers.setXYZW(this.geometry.instanceCount++, x, z, radius, kind + 0.99 * opacity);
  }
}
