import { Group, type PerspectiveCamera } from 'three';
import { lerp, smoothstep } from '@/maths/scalar';
import type { LakeView } from '@/play/view/LakeView';
import type { FrameOptions } from '@/render/core/FrameOptions';
import type { Quality } from '@/render/core/quality';
import type { Medium } from '@/render/environment/underwater/medium/Medium';
import { drawInFront } from './below/drawInFront';
import { CloseUps } from './fish/CloseUps';
import { FishMarks } from './fish/FishMarks';
import { Lens } from './fish/Lens';
import { type Member, Troupe } from './fish/Troupe';
import playLight from './glsl/playLight.frag.glsl?raw';

/** Shares of the way from the eye to the lure. A fish that strays nearer than these fades, so that it hides nothing. */
const IN_THE_WAY = { gone: 0.45, whole: 0.8 };

/** The fish of the world, as the underwater picture shows them. */
export class DeepShoal {
  readonly root = new Group();
  private readonly troupe: Troupe;
  private readonly closeUps: CloseUps;
  private readonly marks = new FishMarks();
  private readonly lens = new Lens();

  constructor(medium: Medium, quality: Quality) {
    const inPlay = { ...medium.fish, fragment: medium.fish.fragment + playLight };
    this.troupe = new Troupe(inPlay, quality);
    this.closeUps = new CloseUps(inPlay, quality);
    drawInFront(this.closeUps.crowd.root);
    const crowds = [this.troupe.crowd.root, this.closeUps.crowd.root];
    // The bodies of both crowds go before the fins of either, which would otherwise cut holes in them.
    for (const { children } of crowds) children.forEach((mesh, pass) => (mesh.renderOrder = pass));
    this.root.add(...crowds, this.marks.root);
  }

  /** Has the fish built. Call it in every frame that does not call `update`, so that they are ready before a cast. */
  syncFish(view: LakeView): void {
    this.troupe.sync(view);
    this.closeUps.prepare(this.troupe.members);
  }

  update(
    view: LakeView,
    camera: PerspectiveCamera,
    seconds: number,
    { height, still }: Pick<FrameOptions, 'height' | 'still'>,
  ): void {
    const { troupe, closeUps, lens } = this;
    this.syncFish(view);
    lens.look(camera, height, view);
    troupe.pose(view, lens, seconds, still, this.sightOf);
    this.marks.update(troupe.members, view, camera, lens, seconds, still);
    closeUps.takeOver(troupe.members);
    troupe.crowd.update(seconds);
    closeUps.crowd.update(seconds);
  }

  dispose(): void {
    for (const part of [this.troupe.crowd, this.closeUps.crowd, this.marks]) part.dispose();
    this.root.removeFromParent();
  }

  private readonly sightOf = ({ actor }: Member): number => {
    const { lens } = this;
    const clear = smoothstep(IN_THE_WAY.gone, IN_THE_WAY.whole, lens.rangeOf(actor.mouth) / lens.focus);
    return lerp(clear, 1, Math.max(actor.act.held, actor.act.aim));
  };
}
