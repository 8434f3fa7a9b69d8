import { Euler, Group, type PerspectiveCamera, type Quaternion, Vector3 } from 'three';
import { clamp } from '@/maths/scalar';
import type { Resident } from '@/play/gallery';
import { FishCrowd } from '@/render/fish/FishCrowd';
import type { FishBody, FishDetail, FishLook } from '@/render/fish/types';
import type { Quality } from '@/render/quality';
import type { Bulk } from './space';
import type { Swimmer } from './swim/Swimmer';
import { Throng } from './swim/Throng';
import { TANK_MEDIUM } from './tankMaterial';

interface Place {
  resident: Resident;
  swimmer: Swimmer;
  body: FishBody;
  crowd: FishCrowd;
}

/** How many of the longest fish get the finer mesh. */
const FINE_FISH = { low: 20, medium: 36, high: 48 };
/** So few fish are shown so large that each gets the finest. */
const INTIMATE = 2;
/** A finger may miss a small fish by this much of the canvas's height. */
const PICK_SLACK = 0.035;
const SETTLING_SECONDS = 1.5;
const BANK = 0.22;

const angles = new Euler(0, 0, 0, 'YXZ');
const seen = new Vector3();

export function lookOfResident({ key, species, fish }: Resident): FishLook {
  const hash = [...key].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 9973, 7);
  return { species: species.id, cursed: fish.cursed, variant: hash / 9973 };
}

/** Joins each kept fish to a swimmer that steers it and a body that shows it. */
export class Residents {
  readonly root = new Group();
  throng = new Throng([], [], 1);
  private places: Place[] = [];
  private readonly crowds: Record<FishDetail, FishCrowd>;
  private readonly allCrowds: FishCrowd[];

  constructor(private readonly quality: Quality) {
    const crowd = (detail: FishDetail, capacity: number): FishCrowd =>
      new FishCrowd({ capacity, detail, medium: TANK_MEDIUM, quality });
    this.crowds = {
      near: crowd('near', INTIMATE),
      tank: crowd('tank', FINE_FISH[quality.level]),
      far: crowd('far', quality.tankFish),
    };
    this.allCrowds = Object.values(this.crowds);
    this.root.add(...this.allCrowds.map(({ root }) => root));
  }

  get count(): number {
    return this.places.length;
  }

  /** The share of the bodies that are built, or have failed. */
  get built(): number {
    let done = 0;
    for (const { body } of this.places) if (body.status !== 'building') done++;
    return this.places.length === 0 ? 1 : done / this.places.length;
  }

  failedSpecies(): string[] {
    return [
      ...new Set(this.places.filter(({ body }) => body.status === 'failed').map(({ body }) => body.species)),
    ];
  }

  placeOf(key: string): Place | undefined {
    return this.places.find(({ resident }) => resident.key === key);
  }

  /** Puts these fish in the water. One that was there already keeps its body. */
  admit(residents: readonly Resident[], stones: readonly Bulk[], spread: number): void {
    const entrants = residents.map(({ species, fish }) => ({
      species: species.id,
      habit: species.habit,
      lengthCm: fish.lengthCm,
    }));
    this.throng = new Throng(entrants, stones, spread);
    this.throng.update(SETTLING_SECONDS);

    const byLength = residents.toSorted((one, other) => other.fish.lengthCm - one.fish.lengthCm);
    const fine = residents.length <= INTIMATE ? this.crowds.near : this.crowds.tank;
    const crowdOf = new Map(
      byLength.map(({ key }, rank) => [key, rank < FINE_FISH[this.quality.level] ? fine : this.crowds.far]),
    );
    const staying = new Map<string, FishBody>();
    for (const { resident, body, crowd } of this.places) {
      if (crowdOf.get(resident.key) === crowd) staying.set(resident.key, body);
      else crowd.remove(body);
    }
    this.places = residents.map((resident, index) => {
      const crowd = crowdOf.get(resident.key) ?? fine;
      const body = staying.get(resident.key) ?? crowd.add(lookOfResident(resident));
      return { resident, swimmer: this.throng.swimmers[index], body, crowd };
    });
  }

  /** `featured` is drawn by someone else, and whatever is nearer than `clearTo` would hide it. */
  pose(featured: Swimmer | null, clearTo: number): void {
    for (const { swimmer, body } of this.places) {
      body.position.set(swimmer.x, swimmer.y, swimmer.z);
      attitudeOf(swimmer, body.quaternion);
      body.length = swimmer.length;
      body.effort = clamp(
        swimmer.speed / (0.6 * swimmer.length ** 0.42) + Math.abs(swimmer.turning) * 0.5,
        0,
        2.2,
      );
      body.bend = clamp(swimmer.turning * Math.sqrt(swimmer.length) * 0.45, -1, 1);
      body.visible = swimmer !== featured && swimmer.z + swimmer.radius * 0.5 < clearTo;
    }
  }

  draw(seconds: number): void {
    for (const crowd of this.allCrowds) crowd.update(seconds);
  }

  /** The fish under a point given in the camera's clip space: of those that it touches, the nearest to its middle. */
  pick(x: number, y: number, camera: PerspectiveCamera): string | null {
    const focal = camera.projectionMatrix.elements[5];
    let best: string | null = null;
    let nearest = 1;
    for (const { resident, swimmer, body } of this.places) {
      if (!body.visible || body.status !== 'ready' || swimmer.z > camera.position.z) continue;
      const halfLength = (swimmer.radius * focal) / (camera.position.z - swimmer.z);
      seen.copy(body.position).project(camera);
      const across =
        ((seen.x - x) * camera.aspect) /
        (halfLength * (0.3 + 0.7 * Math.abs(Math.sin(swimmer.heading))) + PICK_SLACK);
      const miss = Math.hypot(across, (seen.y - y) / (halfLength * 0.42 + PICK_SLACK));
      if (miss < nearest) [nearest, best] = [miss, resident.key];
    }
    return best;
  }

  dispose(): void {
    for (const crowd of this.allCrowds) crowd.dispose();
  }
}

export function attitudeOf({ pitch, heading, turning }: Swimmer, target: Quaternion): void {
  target.setFromEuler(angles.set(pitch, -heading, -turning * BANK));
}
