import type { Object3D, PerspectiveCamera } from 'three';
import { smoothstep } from '@/maths/scalar';
import type { LakeView } from '@/play/view/LakeView';
import type { FrameOptions } from '@/render/core/FrameOptions';
import type { Quality } from '@/render/core/quality';
import { RENDER_ORDER } from '@/render/environment/lake/lakeMaterial';
import { LAKE_MEDIUM } from '@/render/environment/lake/lakeMedium';
import { isHooked } from './fish/acts';
import { Lens } from './fish/Lens';
import { Troupe } from './fish/Troupe';

/** Metres under the surface between which a fish is lost to sight. */
const FADING = { from: 0.5, to: 2.2 };

/** The fish that are near enough to the surface to be seen from above it. */
export class Shoal {
  readonly root: Object3D;
  private readonly troupe: Troupe;
  private readonly lens = new Lens();

  constructor(quality: Quality) {
    this.troupe = new Troupe(LAKE_MEDIUM, quality);
    this.root = this.troupe.crowd.root;
    for (const mesh of this.root.children) mesh.renderOrder += RENDER_ORDER.submerged;
  }

  /** Has the fish built. */
  syncFish(view: LakeView): void {
    this.troupe.sync(view);
  }

  /** At a `fishFled` of 1, all but the Leviathan's guardians have fled. */
  update(
    view: LakeView,
    camera: PerspectiveCamera,
    seconds: number,
    { height, still }: Pick<FrameOptions, 'height' | 'still'>,
    fishFled: number,
  ): void {
    const { troupe, lens } = this;
    troupe.sync(view);
    lens.look(camera, height, view);
    // A guardian is fought from above, so it is never lost to sight.
    troupe.pose(view, lens, seconds, still, ({ shown: { fish, depth }, actor }) => {
      const shallowest = isHooked(actor.role) ? -actor.top : depth;
      return view.world.encounter?.holds(fish)
        ? 1
        : (1 - fishFled) * smoothstep(FADING.to, FADING.from, shallowest);
    });
    troupe.crowd.update(seconds);
  }

  dispose(): void {
    this.troupe.crowd.dispose();
  }
}
