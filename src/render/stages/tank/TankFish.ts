import { Group } from 'three';
import { LEVIATHAN_ID, SPECIES } from '@/catalogue/species';
import type { Resident } from '@/play/stores/gallery';
import { FishCrowd } from '@/render/actors/fish/FishCrowd';
import type { FishBody, FishDetail } from '@/render/actors/fish/types';
import { TankLeviathan } from '@/render/actors/leviathan/tank/TankLeviathan';
import { liesFlat } from '@/render/actors/fish/liesFlat';
import type { Quality } from '@/render/core/quality';
import { poseFromSwimmer, individualOf } from './fishBody';
import { Shadows } from './Shadows';
import { type Ellipsoid, EYE } from './space';
import { intrudes } from './swim/avoidance';
import type { Swimmer } from './swim/Swimmer';
import { TankFlock } from './swim/TankFlock';
import { TANK_MEDIUM, tankUniforms } from './tankMaterial';

export interface TankEntry {
  resident: Resident;
  swimmer: Swimmer;
  isFlat: boolean;
  body: FishBody;
  /** The Leviathan is in none. */
  crowd?: FishCrowd;
  /** A finer body, which is slower to build and takes over when it is ready. */
  closeUp?: FishBody;
}

/** How many of the fish that look largest get the middling mesh and skin; the rest get the coarsest. */
const FINE_FISH = { low: 12, medium: 32, high: 32 };
/** So few fish are shown so large that each gets the finest. */
const CLOSE_UP_FISH = 3;
/** All waters shows each species in one form, sound or cursed. The Leviathan's place is left for a fish from the list. */
const MOST_MODELS = SPECIES.length;
const SETTLING_SECONDS = 1.5;
/** Units of water behind the glass that do not veil a fish: in the whole view, and beyond an inspected fish's length. */
const CLEAR_WATER = { whole: 7, close: 2 };

/** In radians, from the hall. Its route's depth stands for its own, so that no fish changes its mesh as it swims to and fro. */
const seenLength = ({ length, route }: Swimmer): number => length / (EYE.distance - route.loop.middle.z);

/** Joins each kept fish to a swimmer that steers it and a body that shows it. */
export class TankFish {
  readonly root = new Group();
  readonly shadows = new Shadows();
  flock = new TankFlock([], [], 1);
  entries: TankEntry[] = [];
  private readonly crowds: Record<FishDetail, FishCrowd>;
  private readonly allCrowds: FishCrowd[];
  readonly leviathan: TankLeviathan;
  private leviathanBuilt?: Promise<void>;

  constructor(private readonly quality: Quality) {
    const crowd = (detail: FishDetail, capacity: number): FishCrowd =>
      new FishCrowd({
        capacity,
        models: Math.min(capacity, MOST_MODELS),
        detail,
        medium: TANK_MEDIUM,
        quality,
      });
    this.crowds = {
      tank: crowd('tank', FINE_FISH[quality.level]),
      far: crowd('far', quality.tankFish),
      near: crowd('near', CLOSE_UP_FISH),
    };
    this.allCrowds = Object.values(this.crowds);
    this.leviathan = new TankLeviathan(quality, TANK_MEDIUM);
    this.root.add(this.leviathan.root, ...this.allCrowds.map(({ root }) => root));
  }

  get count(): number {
    return this.entries.length;
  }

  /** The share of the bodies that are built, or have failed. */
  get built(): number {
    const done = this.entries.filter(({ body }) => body.status !== 'building').length;
    return this.entries.length === 0 ? 1 : done / this.entries.length;
  }

  /** Resolves when the longest fish are built. */
  async longestBuilt(): Promise<void> {
    await Promise.all([this.crowds.tank.settled(), this.leviathanBuilt]);
  }

  failedSpecies(): string[] {
    return [
      ...new Set(this.entries.filter(({ body }) => body.status === 'failed').map(({ body }) => body.species)),
    ];
  }

  entryOf(key: string): TankEntry | undefined {
    return this.entries.find(({ resident }) => resident.key === key);
  }

  /** Puts these fish, which come best first, in the water. A species that has been built before is there at once. */
  setFish(residents: readonly Resident[], stones: readonly Ellipsoid[], spread: number): void {
    const { near, tank, far } = this.crowds;
    for (const { body, crowd, closeUp } of this.entries) {
      crowd?.remove(body);
      if (closeUp) near.remove(closeUp);
    }
    const byLength = residents.toSorted((one, other) => other.fish.lengthCm - one.fish.lengthCm);
    const greatest = byLength[0]?.species.id === LEVIATHAN_ID ? byLength.shift() : undefined;
    this.leviathan.visible = false;
    if (greatest) this.leviathanBuilt = this.leviathan.enter(spread);
    const best = new Map(residents.toReversed().map((resident) => [resident.species, resident]));
    const members = byLength.map((resident) => {
      const { species, fish } = resident;
      const { id, habit, appetite } = species;
      return {
        species: id,
        habit,
        appetite,
        lengthCm: fish.lengthCm,
        isSpare: best.get(species) !== resident,
      };
    });
    const backbone = this.leviathan.spine.joints;
    this.flock = new TankFlock(
      members,
      stones,
      spread,
      greatest && { lengthCm: greatest.fish.lengthCm, backbone },
    );
    this.flock.update(SETTLING_SECONDS);
    const flat = new Set([...new Set(members.map(({ species }) => species))].filter(liesFlat));
    const largest = this.flock.swimmers.toSorted((one, other) => seenLength(other) - seenLength(one));
    const fine = new Set(largest.slice(0, FINE_FISH[this.quality.level]));
    this.entries = [];
    // Bodies are built in the order in which they are added, and those at the glass are missed most.
    for (const [rank, swimmer] of [...this.flock.swimmers.entries()].sort(
      ([, one], [, other]) => other.z - one.z,
    )) {
      const resident = byLength[rank];
      const crowd = fine.has(swimmer) ? tank : far;
      const individual = individualOf(resident);
      const closeUp = residents.length <= CLOSE_UP_FISH ? near.add(individual) : undefined;
      const isFlat = flat.has(individual.species);
      this.entries[rank] = { resident, swimmer, isFlat, body: crowd.add(individual), crowd, closeUp };
    }
    if (greatest)
      this.entries.push({
        resident: greatest,
        swimmer: this.flock.standIn(),
        isFlat: false,
        body: this.leviathan,
        closeUp: this.leviathan,
      });
  }

  /** `featured` is drawn by someone else. Once it `isAlone`, no fish is drawn that could hide it or touch it. */
  pose(featured: Swimmer | null, isAlone: boolean, focalPixels: number): void {
    tankUniforms.uClearWater.value = featured ? CLEAR_WATER.close + featured.length : CLEAR_WATER.whole;
    this.shadows.clear();
    for (const entry of this.entries) {
      const { swimmer, body, closeUp } = entry;
      if (body === this.leviathan) {
        this.leviathan.isInspected = swimmer === featured;
        body.visible = !isAlone;
        continue;
      }
      const isShown = swimmer !== featured && !(featured && isAlone && intrudes(swimmer, featured));
      poseFromSwimmer(entry, body);
      body.pixels = seenLength(swimmer) * focalPixels;
      body.visible = isShown && closeUp?.status !== 'ready';
      if (closeUp) {
        poseFromSwimmer(entry, closeUp);
        closeUp.visible = isShown;
      }
      if (isShown && body.status === 'ready') this.shadows.cast(swimmer);
    }
  }

  draw(seconds: number): void {
    for (const crowd of this.allCrowds) crowd.update(seconds);
    this.leviathan.swim(seconds);
  }

  dispose(): void {
    for (const crowd of this.allCrowds) crowd.dispose();
    this.leviathan.dispose();
  }
}
