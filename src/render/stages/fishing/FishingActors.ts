import { Group, type PerspectiveCamera } from 'three';
import { fightOf } from '@/game/line/state';
import type { LakeView } from '@/play/view/LakeView';
import type { Heroine } from '@/render/actors/heroine/Heroine';
import type { Quality } from '@/render/core/quality';
import { actorOf } from './fish/Actor';
import type { HeroineCues } from './HeroineCues';
import { HeldFish } from './hold/HeldFish';
import { Shoal } from './Shoal';
import { SurfaceMarkers } from './SurfaceMarkers';
import type { FrameOptions } from '@/render/core/FrameOptions';
import { WispLight } from './WispLight';

/** Scene metres. A fish this shallow may have its back out of the water. */
const BREAKING = 0.25;

/** The actors in every water: the angler, her catch, the Wisp, and the fish with their marks. The angler is borrowed, and not under `root`. */
export class FishingActors {
  readonly root = new Group();
  /** At 1, all but the Leviathan's guardians have fled. */
  fishFled = 0;
  /** The picture is of the angler and her catch, which the Wisp and the marks would only blot. */
  isHolding = false;
  readonly heldFish: HeldFish;
  private readonly shoal: Shoal;
  private readonly markers = new SurfaceMarkers();
  private readonly wisp = new WispLight();

  constructor(
    private readonly view: LakeView,
    private readonly cues: HeroineCues,
    private readonly heroine: Heroine,
    quality: Quality,
  ) {
    this.heldFish = new HeldFish(quality);
    this.shoal = new Shoal(quality);
    this.root.add(this.heldFish.root, this.shoal.root, this.markers.root, this.wisp.root);
  }

  /** Has the fish built, ahead of the first frame. */
  syncFish(): void {
    this.shoal.syncFish(this.view);
  }

  update(camera: PerspectiveCamera, seconds: number, options: FrameOptions): void {
    const { view, heroine, cues } = this;
    this.shoal.update(view, camera, seconds, options, this.fishFled);
    heroine.setRod(options.rod);
    heroine.update(cues.cue, camera, seconds);
    this.wisp.root.visible = this.markers.root.visible = !this.isHolding;
    this.markers.update(view, options.height);
    this.wisp.update(view.wisp, options.still ? 0 : view.time);
  }

  /** From the waterline, a fish shows in the air only as it breaks the surface. */
  showSlight(isShown: boolean): void {
    const { world } = this.view;
    const fight = fightOf(world);
    this.shoal.root.visible = isShown || (fight !== null && actorOf(fight.fish).top > -BREAKING);
  }

  dispose(): void {
    for (const part of [this.heldFish, this.shoal, this.markers, this.wisp]) part.dispose();
  }
}
