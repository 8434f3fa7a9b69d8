import { Group, type SkinnedMesh } from 'three';
import { presenceOf } from '@/game/deer/deer';
import { thicketsOf } from '@/game/deer/tracks';
import type { LakeView } from '@/play/view/LakeView';
import { disposeTree } from '@/render/core/dispose';
import type { Quality } from '@/render/core/quality';
import { isStag } from '@/waters/deerBanks';
import type { DeerBank, Water } from '@/waters/types';
import { Ground } from './Ground';
import { herdMesh } from './herdMesh';
import { Rig } from './Rig';
import { thicketMesh } from './thickets';

/** The deer of one bank, and their thickets. */
export class HerdView {
  readonly root = new Group();
  private readonly rigs: Rig[];
  private readonly presences: number[];
  private readonly mesh: SkinnedMesh;

  constructor(
    bank: DeerBank,
    private readonly water: Water,
    quality: Quality,
  ) {
    const ground = new Ground(bank.islets, water, quality);
    this.rigs = bank.stands.map((_, index) => new Rig(isStag(index), ground));
    this.presences = this.rigs.map(() => 0);
    this.mesh = herdMesh(this.rigs, this.presences);
    this.root.add(
      ...this.rigs.map(({ root }) => root),
      this.mesh,
      thicketMesh(thicketsOf(bank), ground, quality),
    );
  }

  update({ world, blend }: LakeView, seconds: number, still: boolean): void {
    // The angler can be in the next water before the scene is.
    const herd = world.water === this.water && world.herd;
    if (!herd) return;
    for (let member = 0; member < this.rigs.length; member++) {
      this.rigs[member].show(herd.deer[member], blend, seconds, still);
      this.presences[member] = presenceOf(herd.deer[member]);
    }
  }

  dispose(): void {
    this.mesh.skeleton.dispose();
    disposeTree(this.root);
  }
}
