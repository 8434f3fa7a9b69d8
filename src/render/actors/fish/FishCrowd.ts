import { DataTexture, FloatType, Group, RGBAFormat } from 'three';
import { SPECIES } from '@/catalogue/species';
import type { Quality } from '@/render/core/quality';
import type { FishModel } from './buildModel';
import { RECIPES } from './detail';
import { Shelf } from './FishBatch';
import { type Berth, POSE_TEXELS, Swimmer } from './FishInstance';
import type { FishBody, FishDetail, FishLook, FishMedium } from './types';
import { type Outcome, Workshop } from './FishBuildQueue';

export interface CrowdOptions {
  /** The most fish that it holds at once. */
  capacity: number;
  detail: FishDetail;
  medium: FishMedium;
  quality: Quality;
}

const SPECIES_PER_SHELF = 32;

/** Draws fish of any species in a few calls. Each species is built in a worker when its first fish is added. */
export class FishCrowd {
  /** Its meshes exist from the start, so an owner can set their layers and render order once. */
  readonly root = new Group();
  private readonly swimmers: Swimmer[] = [];
  private readonly freeSlots: number[];
  private readonly poses: Float32Array;
  private readonly poseTexture: DataTexture;
  private readonly shelves: Shelf[] = [];
  private readonly freeLayers: Pick<Berth, 'shelf' | 'layer'>[] = [];
  /** Built species, oldest first. */
  private readonly berths = new Map<string, Berth>();
  private readonly workshop: Workshop;
  private readonly waiting: (() => void)[] = [];

  constructor({ capacity, detail, medium, quality }: CrowdOptions) {
    const recipe = RECIPES[detail][quality.level];
    this.freeSlots = Array.from({ length: capacity }, (_, index) => capacity - 1 - index);
    this.poses = new Float32Array(capacity * POSE_TEXELS * 4);
    this.poseTexture = new DataTexture(this.poses, POSE_TEXELS, capacity, RGBAFormat, FloatType);
    for (let left = Math.min(capacity, SPECIES.length); left > 0; left -= SPECIES_PER_SHELF) {
      const layers = Math.min(left, SPECIES_PER_SHELF);
      const shelf = new Shelf(layers, { recipe, medium, quality }, this.poseTexture);
      this.shelves.push(shelf);
      this.root.add(...shelf.meshes);
      for (let layer = 0; layer < layers; layer++) this.freeLayers.push({ shelf, layer });
    }
    this.workshop = new Workshop(recipe, (outcome) => this.receive(outcome));
  }

  /** The share of its fish that are ready or have failed. */
  get progress(): number {
    let done = 0;
    for (const { status } of this.swimmers) if (status !== 'building') done++;
    return this.swimmers.length > 0 ? done / this.swimmers.length : 1;
  }

  add(look: FishLook): FishBody {
    const slot = this.freeSlots.pop();
    if (slot === undefined) throw new RangeError(`This crowd is full at ${this.swimmers.length} fish`);
    const swimmer = new Swimmer(look, slot);
    this.swimmers.push(swimmer);
    swimmer.berth = this.berths.get(look.species);
    if (swimmer.berth) swimmer.status = 'ready';
    else this.workshop.order(look.species);
    return swimmer;
  }

  remove(body: FishBody): void {
    const index = this.swimmers.findIndex((swimmer) => swimmer === body);
    if (index < 0) return;
    const [{ slot, berth, species }] = this.swimmers.splice(index, 1);
    this.freeSlots.push(slot);
    if (berth) berth.shelf.stale = true;
    else if (!this.swimmers.some((swimmer) => swimmer.species === species)) this.workshop.cancel(species);
    this.notifyIfSettled();
  }

  /** Call it before each frame, after posing the fish. With 0 seconds they hold their stroke. */
  update(seconds: number): void {
    for (let i = 0; i < this.swimmers.length; i++) {
      const swimmer = this.swimmers[i];
      if (!swimmer.berth) continue;
      swimmer.berth.shelf.stale ||= swimmer.listed !== swimmer.wanted;
      swimmer.listed = swimmer.wanted;
      if (swimmer.visible) swimmer.swim(seconds, this.poses);
    }
    for (let i = 0; i < this.shelves.length; i++)
      if (this.shelves[i].stale) this.shelves[i].relist(this.swimmers);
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
    this.workshop.dispose();
    this.poseTexture.dispose();
    for (const shelf of this.shelves) shelf.dispose();
    this.root.removeFromParent();
    this.swimmers.length = 0;
    this.notifyIfSettled();
  }

  private receive(outcome: Outcome): void {
    const { species } = outcome;
    if ('error' in outcome) console.warn(`${species} could not be built. ${outcome.error}`);
    const berth = 'model' in outcome ? this.store(species, outcome.model) : undefined;
    for (const swimmer of this.swimmers) {
      if (swimmer.species !== species) continue;
      swimmer.berth = berth;
      swimmer.status = berth ? 'ready' : 'failed';
    }
    this.notifyIfSettled();
  }

  private store(species: string, model: FishModel): Berth | undefined {
    const place = this.freeLayers.shift() ?? this.evict();
    const berth = place?.shelf.store(place.layer, model);
    if (berth) this.berths.set(species, berth);
    return berth;
  }

  /** Forgets the oldest species that has no fish here. */
  private evict(): Berth | undefined {
    for (const [species, berth] of this.berths) {
      if (this.swimmers.some((swimmer) => swimmer.berth === berth)) continue;
      this.berths.delete(species);
      return berth;
    }
    return undefined;
  }

  private notifyIfSettled(): void {
    if (this.progress === 1) for (const resolve of this.waiting.splice(0)) resolve();
  }
}
