import { DataTexture, FloatType, Group, RGBAFormat } from 'three';
import { SPECIES } from '@/catalogue/species';
import type { Quality } from '@/render/core/quality';
import type { FishModel } from './buildModel';
import { RECIPES } from './detail';
import { FishBatch, type StoredModel } from './FishBatch';
import { FishInstance, POSE_TEXELS } from './FishInstance';
import type { FishBody, FishDetail, FishLook, FishMedium } from './types';
import { type Outcome, FishBuildQueue } from './FishBuildQueue';

export interface CrowdOptions {
  /** The most fish that it holds at once. */
  capacity: number;
  /** The most models that it holds at once, where that is fewer. A species has one, and its cursed form another. */
  models?: number;
  /** Its fish are blended with what is behind them, by their `opacity`. */
  fades?: boolean;
  detail: FishDetail;
  medium: FishMedium;
  quality: Quality;
}

const MOST_MODELS = SPECIES.length + SPECIES.filter(({ legend }) => !legend).length;
/** Only a crowd with many cursed fish has more models than there are species. Those go in larger batches, to save draw calls. */
const layersAfter = (models: number): number => (models < SPECIES.length ? 32 : 64);

/** Draws fish of any species in a few calls. Each model is built in a worker when its first fish is added. */
export class FishCrowd {
  /** Its meshes exist from the start, so an owner can set their layers and render order once. */
  readonly root = new Group();
  private readonly instances: FishInstance[] = [];
  private readonly freeSlots: number[];
  private readonly poses: Float32Array;
  private readonly poseTexture: DataTexture;
  private readonly batches: FishBatch[] = [];
  private readonly freeLayers: Pick<StoredModel, 'batch' | 'layer'>[] = [];
  /** Built models by name, oldest first. */
  private readonly storedModels = new Map<string, StoredModel>();
  private readonly buildQueue: FishBuildQueue;
  private readonly waiting: (() => void)[] = [];

  constructor({ capacity, models = capacity, fades = false, detail, medium, quality }: CrowdOptions) {
    const recipe = RECIPES[detail][quality.level];
    this.freeSlots = Array.from({ length: capacity }, (_, index) => capacity - 1 - index);
    this.poses = new Float32Array(capacity * POSE_TEXELS * 4);
    this.poseTexture = new DataTexture(this.poses, POSE_TEXELS, capacity, RGBAFormat, FloatType);
    const most = Math.min(models, MOST_MODELS);
    while (this.freeLayers.length < most) {
      const layers = Math.min(most - this.freeLayers.length, layersAfter(this.freeLayers.length));
      const batch = new FishBatch(layers, { recipe, medium, quality, fades }, this.poseTexture);
      this.batches.push(batch);
      this.root.add(...batch.meshes);
      for (let layer = 0; layer < layers; layer++) this.freeLayers.push({ batch, layer });
    }
    this.buildQueue = new FishBuildQueue(recipe, (outcome) => this.receive(outcome));
  }

  /** The share of its fish that are ready or have failed. */
  get progress(): number {
    let done = 0;
    for (const { status } of this.instances) if (status !== 'building') done++;
    return this.instances.length > 0 ? done / this.instances.length : 1;
  }

  add(look: FishLook): FishBody {
    const slot = this.freeSlots.pop();
    if (slot === undefined) throw new RangeError(`This crowd is full at ${this.instances.length} fish`);
    const instance = new FishInstance(look, slot);
    this.instances.push(instance);
    const stored = this.storedModels.get(instance.modelName);
    if (stored) instance.take(stored);
    else this.buildQueue.order(look);
    return instance;
  }

  remove(body: FishBody): void {
    const index = this.instances.findIndex((instance) => instance === body);
    if (index < 0) return;
    const [{ slot, stored, modelName }] = this.instances.splice(index, 1);
    this.freeSlots.push(slot);
    if (stored) stored.batch.stale = true;
    else if (!this.instances.some((instance) => instance.modelName === modelName))
      this.buildQueue.cancel(modelName);
    this.notifyIfSettled();
  }

  /** Call it before each frame, after posing the fish. With 0 seconds they hold their stroke. */
  update(seconds: number): void {
    for (const instance of this.instances) {
      if (!instance.stored) continue;
      instance.stored.batch.stale ||= instance.listed !== instance.wanted;
      instance.listed = instance.wanted;
      if (instance.visible) instance.swim(seconds, this.poses);
    }
    for (const batch of this.batches) if (batch.stale) batch.relist(this.instances);
    this.poseTexture.needsUpdate = true;
  }

  /** Resolves once no fish is still being built. */
  settled(): Promise<void> {
    return new Promise((resolve) => {
      this.waiting.push(resolve);
      this.notifyIfSettled();
    });
  }

  dispose(): void {
    this.buildQueue.dispose();
    this.poseTexture.dispose();
    for (const batch of this.batches) batch.dispose();
    this.root.removeFromParent();
    this.instances.length = 0;
    this.notifyIfSettled();
  }

  private receive(outcome: Outcome): void {
    const { name } = outcome;
    if ('error' in outcome) console.warn(`${name} could not be built. ${outcome.error}`);
    const stored = 'model' in outcome ? this.store(name, outcome.model) : undefined;
    for (const instance of this.instances) if (instance.modelName === name) instance.take(stored);
    this.notifyIfSettled();
  }

  private store(name: string, model: FishModel): StoredModel | undefined {
    const place = this.freeLayers.shift() ?? this.evict();
    const stored = place?.batch.store(place.layer, model);
    if (stored) this.storedModels.set(name, stored);
    return stored;
  }

  /** Forgets the oldest model that has no fish here. */
  private evict(): StoredModel | undefined {
    for (const [name, stored] of this.storedModels) {
      if (this.instances.some((instance) => instance.stored === stored)) continue;
      this.storedModels.delete(name);
      return stored;
    }
    return undefined;
  }

  private notifyIfSettled(): void {
    if (this.progress === 1) for (const resolve of this.waiting.splice(0)) resolve();
  }
}
