import { Group, type PerspectiveCamera, Vector3 } from 'three';
import { LEVIATHAN_ID } from '@/catalogue/species';
import type { Resident } from '@/play/gallery';
import { FishCrowd } from '@/render/actors/fish/FishCrowd';
import type { FishBody, FishDetail } from '@/render/actors/fish/types';
import { Giant } from '@/render/actors/leviathan/tank/TankLeviathan';
import { liesFlat } from '@/render/actors/fish/liesFlat';
import type { Quality } from '@/render/core/quality';
import { embody, individualOf } from './addFish';
import { Shadows } from './Shadows';
import type { Bulk } from './space';
import type { Swimmer } from './swim/Swimmer';
import { Throng } from './swim/TankFlock';
import { TANK_MEDIUM, tankUniforms } from './tankMaterial';

export interface Place {
  resident: Resident;
  swimmer: Swimmer;
  isFlat: boolean;
  body: FishBody;
  /** The Leviathan is in none. */
  crowd?: FishCrowd;
  /** A finer body, which is slower to build and takes over when it is ready. */
  closeUp?: FishBody;
}

/** How many of the longest fish get the middling mesh and skin; the rest get the coarsest. */
const FINE_FISH = { low: 24, medium: 32, high: 32 };
/** So few fish are shown so large that each gets the finest. */
const INTIMATE = 3;
/** A finger may miss a small fish by this much, in clip space. */
const PICK_SLACK = 0.035;
/** How far from its backbone the Leviathan can be touched, in hundredths of its length. */
const GIANT_GIRTH = 9;
const SETTLING_SECONDS = 1;

const seen = new Vector3();

/** Joins each kept fish to a swimmer that steers it and a body that shows it. */
export class Residents {
  readonly root = new Group();
  readonly shadows = new Shadows();
  throng = new Throng([], [], 1);
  private places: Place[] = [];
  private readonly crowds: Record<FishDetail, FishCrowd>;
  private readonly allCrowds: FishCrowd[];
  private readonly giant: Giant;
  private giantBuilt?: Promise<void>;

  constructor(private readonly quality: Quality) {
    const crowd = (detail: FishDetail, capacity: number): FishCrowd =>
      new FishCrowd({ capacity, detail, medium: TANK_MEDIUM, quality });
    this.crowds = {
      tank: crowd('tank', FINE_FISH[quality.level]),
      far: crowd('far', quality.tankFish),
      near: crowd('near', INTIMATE),
    };
    this.allCrowds = Object.values(this.crowds);
    this.giant = new Giant(quality);
    this.root.add(this.giant.root, ...this.allCrowds.map(({ root }) => root));
  }

  get count(): number {
    return this.places.length;
  }

  /** The share of the bodies that are built, or have failed. */
  get built(): number {
    let done = 0;
    for (let i = 0; i < this.places.length; i++) if (this.places[i].body.status !== 'building') done++;
    return this.places.length === 0 ? 1 : done / this.places.length;
  }

  /** Resolves when the longest fish are built. */
  async foremostBuilt(): Promise<void> {
    await Promise.all([this.crowds.tank.settled(), this.giantBuilt]);
  }

  failedSpecies(): string[] {
    return [
      ...new Set(this.places.filter(({ body }) => body.status === 'failed').map(({ body }) => body.species)),
    ];
  }

  placeOf(key: string): Place | undefined {
    return this.places.find(({ resident }) => resident.key === key);
  }

  /** Puts these fish in the water, longest first. A species that has been built before is there at once. */
  admit(residents: readonly Resident[], stones: readonly Bulk[], spread: number): void {
    const { near, tank, far } = this.crowds;
    for (const { body, crowd, closeUp } of this.places) {
      crowd?.remove(body);
      if (closeUp) near.remove(closeUp);
    }
    const byLength = residents.toSorted((one, other) => other.fish.lengthCm - one.fish.lengthCm);
    const greatest = byLength[0]?.species.id === LEVIATHAN_ID ? byLength.shift() : undefined;
    this.giant.visible = false;
    if (greatest) this.giantBuilt = this.giant.enter(spread);
    const entrants = byLength.map(({ species, fish }) => ({
      species: species.id,
      habit: species.habit,
      lengthCm: fish.lengthCm,
    }));
    this.throng = new Throng(entrants, stones, spread, greatest && this.giant.spine.joints);
    this.throng.update(SETTLING_SECONDS);
    const flat = new Set([...new Set(entrants.map(({ species }) => species))].filter(liesFlat));
    this.places = byLength.map((resident, rank) => {
      const crowd = rank < FINE_FISH[this.quality.level] ? tank : far;
      const individual = individualOf(resident);
      const closeUp = residents.length <= INTIMATE ? near.add(individual) : undefined;
      return {
        resident,
        swimmer: this.throng.swimmers[rank],
        isFlat: flat.has(individual.species),
        body: crowd.add(individual),
        crowd,
        closeUp,
      };
    });
    if (greatest)
      this.places.push({
        resident: greatest,
        swimmer: this.throng.standIn(),
        isFlat: false,
        body: this.giant,
        closeUp: this.giant,
      });
  }

  /** `featured` is drawn by someone else, and whatever is nearer than `clearTo` would hide it. */
  pose(featured: Swimmer | null, clearTo: number, pixelsAUnit: number): void {
    // Large fish need room to turn, so they swim farther back, and would be veiled there.
    const typical = featured ?? this.places[this.places.length >> 1]?.swimmer;
    tankUniforms.uClearWater.value = 2 + (typical?.length ?? 0);
    this.shadows.clear();
    for (let i = 0; i < this.places.length; i++) {
      const place = this.places[i];
      const { swimmer, body, closeUp } = place;
      if (body === this.giant) {
        this.giant.isInspected = swimmer === featured;
        body.visible = clearTo === Infinity;
        continue;
      }
      const isShown = swimmer !== featured && swimmer.z + swimmer.radius * 0.5 < clearTo;
      embody(place, body);
      body.pixels = swimmer.length * pixelsAUnit;
      body.visible = isShown && closeUp?.status !== 'ready';
      if (closeUp) {
        embody(place, closeUp);
        closeUp.visible = isShown;
      }
      if (isShown && body.status === 'ready') this.shadows.cast(swimmer);
    }
  }

  draw(seconds: number): void {
    for (let i = 0; i < this.allCrowds.length; i++) this.allCrowds[i].update(seconds);
    this.giant.swim(seconds);
  }

  /** The fish under a point given in the camera's clip space: of those that it touches, the nearest to its middle. */
  pick(x: number, y: number, camera: PerspectiveCamera): string | null {
    const focal = camera.projectionMatrix.elements[5];
    let best: string | null = null;
    let nearest = 1;
    for (const { resident, swimmer, body } of this.places) {
      if (body.status !== 'ready' || swimmer.z > camera.position.z) continue;
      // It is last in the list, and lies behind whatever else was touched.
      if (body === this.giant) return best ?? (this.touchesGiant(x, y, camera) ? resident.key : null);
      const halfLength = (swimmer.radius * focal) / (camera.position.z - swimmer.z);
      const sideOn = 0.3 + 0.7 * Math.abs(Math.sin(swimmer.heading));
      seen.copy(body.position).project(camera);
      const across = ((seen.x - x) * camera.aspect) / (halfLength * sideOn + PICK_SLACK);
      const miss = Math.hypot(across, (seen.y - y) / (halfLength * 0.42 + PICK_SLACK));
      if (miss < nearest) [nearest, best] = [miss, resident.key];
    }
    return best;
  }

  dispose(): void {
    for (const crowd of this.allCrowds) crowd.dispose();
    this.giant.dispose();
  }

  private touchesGiant(x: number, y: number, camera: PerspectiveCamera): boolean {
    const { snout, joints, uniforms } = this.giant.spine;
    const girth = GIANT_GIRTH * uniforms.uUnit.value * camera.projectionMatrix.elements[5];
    return [snout, ...joints].some((joint) => {
      seen.copy(joint).project(camera);
      return Math.hypot((seen.x - x) * camera.aspect, seen.y - y) < girth / (camera.position.z - joint.z);
    });
  }
}
