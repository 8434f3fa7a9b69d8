import type { Object3D } from 'three';
import { TIERS } from '@/catalogue/tiers';
import { hasBell } from '@/game/altars/carvings';
import { failMissingCode, failScene } from '@/play/stores/stage';
import type { Borrowed } from '@/render/actors/leviathan/bout/BoutScene';
import type { Glimpse } from '@/render/actors/leviathan/deep/Glimpse';
import type { Encounter } from '@/render/actors/leviathan/lake/Encounter';
import type { Quality } from '@/render/core/quality';

/** It is glimpsed in this many of the deepest waters. */
const HAUNTED = 2;

function fail(error: unknown): void {
  console.error(error);
  failScene('The Leviathan could not be built.');
}

/** Fetches and builds the Leviathan only when it may be seen: its encounter once the player has the Bell, and its glimpse in the deepest waters. */
export class LeviathanLoader {
  encounter?: Encounter;
  private glimpse?: Glimpse;
  private encounterLoading?: Promise<void>;
  private glimpseLoading?: Promise<void>;

  /** `roots` hold what stands in the water, what is seen from the air, and what is seen from under it. */
  constructor(
    private readonly stage: Borrowed,
    private readonly roots: Record<'land' | 'air' | 'water', Object3D>,
    private readonly quality: Quality,
  ) {}

  private get isHaunted(): boolean {
    return this.stage.view.world.water.tier > TIERS.length - HAUNTED;
  }

  async load(): Promise<void> {
    if (hasBell(this.stage.view.kit)) await (this.encounterLoading ??= this.addEncounter().catch(fail));
    if (this.isHaunted) await (this.glimpseLoading ??= this.addGlimpse().catch(fail));
  }

  /** Call it once the picture is divided. */
  showGlimpse(seconds: number, still: boolean): void {
    const { view, crossing } = this.stage;
    const mayCome = this.isHaunted && crossing.waterline.showsWater && !view.world.encounter;
    this.glimpse?.update(view.world.water, crossing.waterEye, mayCome, seconds, still);
  }

  dispose(): void {
    this.encounter?.dispose();
    this.glimpse?.dispose();
  }

  private async addEncounter(): Promise<void> {
    const { Encounter } = await import('@/render/actors/leviathan/lake/Encounter').catch(failMissingCode);
    const encounter = new Encounter(this.stage, this.roots.land, this.quality);
    await encounter.prepare();
    this.roots.air.add(encounter.root);
    this.roots.water.add(encounter.bout.depths.root);
    this.encounter = encounter;
  }

  private async addGlimpse(): Promise<void> {
    const { Glimpse } = await import('@/render/actors/leviathan/deep/Glimpse').catch(failMissingCode);
    const glimpse = new Glimpse(() => this.stage.underwater.stone.attributes.position);
    await glimpse.prepare(this.stage.underwater.medium, this.quality);
    this.stage.lake.compile(glimpse.root);
    this.roots.water.add(glimpse.root);
    this.glimpse = glimpse;
  }
}
