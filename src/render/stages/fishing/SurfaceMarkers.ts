import { DynamicDrawUsage, InstancedBufferAttribute, Mesh } from 'three';
import { hasHandsFull } from '@/game/angler/types';
import { MOST_FISH } from '@/game/fish/stock';
import { midnightOf } from '@/game/leviathan/Midnight';
import { biteSeconds } from '@/game/line/bite';
import { fightOf, phaseOf } from '@/game/line/state';
import { blendPose, distance, type Body } from '@/game/space/body';
import { isInCutscene } from '@/game/world';
import { lerp, smoothstep } from '@/maths/scalar';
import type { Session } from '@/play/Session';
import { disposeTree } from '@/render/core/dispose';
import { lakeMaterial, RENDER_ORDER } from '@/render/environment/lake/lakeMaterial';
import { OVERLAY, placedByShader } from '@/render/environment/lake/overlay';
import { quads } from '@/render/core/quads';
import fragment from './glsl/markers.frag.glsl?raw';
import vertex from './glsl/markers.vert.glsl?raw';

const KIND = { KNOWN: 0, UNCAUGHT: 1, CURSED: 2, AIM: 3, BITE: 4, GUARDIAN: 5 } as const;
const AIM_RADIUS = 0.55;
const GUARDIAN_RADIUS = 0.6;
const BITE_RADIUS = 1.15;
/** A fish just past the rod's range is marked too, so that its mark fades in and does not blink. */
const RANGE_FADE = 2.5;
/** Distant marks crowd together toward the horizon, so they are fainter. */
const FAR = { from: 6, to: 14, opacity: 0.55 };

/** The quiet marks on the surface: one over each fish in casting range, and the ring of the aim and the lure. */
export class SurfaceMarkers {
  readonly root: Mesh;
  private readonly geometry = quads(0);
  /** x, z, radius in metres, and the kind with its opacity as the fraction. */
  private readonly markers = new InstancedBufferAttribute(new Float32Array((MOST_FISH + 1) * 4), 4);
  private readonly viewHeight = { value: 1 };
  private readonly pose = { x: 0, z: 0, heading: 0 };

  constructor() {
    this.geometry.setAttribute('aToken', this.markers.setUsage(DynamicDrawUsage));
    const uniforms = { uViewHeight: this.viewHeight };
    const material = lakeMaterial({ vertex, fragment, uniforms, defines: KIND, ...OVERLAY });
    this.root = placedByShader(new Mesh(this.geometry, material), RENDER_ORDER.onSurface);
  }

  update({ world, kit, blend }: Session, viewHeight: number): void {
    const { angler, lure, shoal } = world;
    const phase = phaseOf(world);
    this.viewHeight.value = viewHeight;
    this.geometry.instanceCount = 0;
    this.markers.needsUpdate = true;
    if (phase === 'landed') return;

    for (const fish of shoal) {
      // At midnight no other fish will bite.
      if (world.encounter?.holds(fish) && fish !== fightOf(world)?.fish)
        this.add(fish, blend, GUARDIAN_RADIUS, KIND.GUARDIAN, fish.presence);
      if (midnightOf(world) || phase === 'fighting') continue;
      const range = distance(fish, angler);
      const inRange = smoothstep(RANGE_FADE, 0, range - kit.rod.castRangeM);
      const quietness = lerp(1, FAR.opacity, smoothstep(FAR.from, FAR.to, range));
      const known = kit.caughtSpecies.has(fish.species.id) ? KIND.KNOWN : KIND.UNCAUGHT;
      this.add(fish, blend, 0, fish.cursed ? KIND.CURSED : known, inRange * quietness * fish.presence);
    }
    if (phase === 'bite') {
      const left = 1 - world.line.time / biteSeconds(world, kit);
      this.add(lure, blend, BITE_RADIUS * left, KIND.BITE, 1);
    } else if (phase !== 'lost' && phase !== 'fighting' && !hasHandsFull(angler) && !isInCutscene(world)) {
      const intent = phase === 'casting' || world.line.state === 'aiming';
      this.add(lure, blend, AIM_RADIUS, KIND.AIM, intent ? 1 : 0.5 * smoothstep(2, 0.5, angler.speed));
    }
  }

  dispose(): void {
    disposeTree(this.root);
  }

  private add(body: Body, blend: number, radius: number, kind: number, opacity: number): void {
    if (opacity === 0) return;
    const { x, z } = blendPose(body, blend, this.pose);
    this.markers.setXYZW(this.geometry.instanceCount++, x, z, radius, kind + 0.99 * opacity);
  }
}
