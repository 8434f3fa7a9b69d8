import { Color, Group, Vector3, Vector4 } from 'three';
import type { SurfaceLook } from '@/render/environment/lake/looks/types';
import type { Point } from '@/waters/types';
import { CONTACT_SLOTS, Rings } from './Rings';
import { Spray } from './Spray';
import { Swell } from './Swell';
import { Wake } from './Wake';

/** Metres of the angler above the water. */
const HEIGHT = { wading: 1.05, aboard: 1.7 } as const;
const RADIUS = { leg: 0.085, line: 0.04 } as const;
/** The slots before it are the angler's legs. */
const LINE_SLOT = 2;

/** What touching the water leaves on it. Positions are in metres, and sizes are about the width of what made the mark. */
export class Marks {
  readonly root = new Group();
  /** For the surface: x, z, radius and strength of each standing contact. */
  readonly contacts = Array.from({ length: CONTACT_SLOTS }, () => new Vector4(0, 0, 0, 0));
  /** For the surface: the angler's x, her z, and her height above the water. */
  readonly angler = new Vector3();
  readonly swell = new Swell();
  readonly foam = { value: new Color() };
  private readonly rings = new Rings(this.foam);
  private readonly droplets = new Spray(this.foam);
  readonly wake = new Wake(this.foam);
  private time = 0;

  constructor() {
    this.root.add(this.wake.root, this.rings.root, this.droplets.root);
  }

  /** Rings that stand round the angler's legs, where those cut the surface, until the next call. */
  legs(waterline: readonly Point[], areWet: boolean): void {
    for (let leg = 0; leg < waterline.length; leg++) this.stand(leg, waterline[leg], RADIUS.leg, areWet);
    if (areWet) this.angler.set(waterline[0].x, waterline[0].z, HEIGHT.wading);
  }

  /** The same round the angler's line. */
  line(at: Point, isWet: boolean): void {
    this.stand(LINE_SLOT, at, RADIUS.line, isWet);
  }

  /** One spreading ring. A lure is about 0.3 and a rising fish 1. */
  ring(x: number, z: number, size: number): void {
    this.rings.spread(x, z, size, this.time, 0);
  }

  /** The droplets and foam of a breach. A perch is about 0.4 and a tuna 2. */
  spray(x: number, z: number, size: number): void {
    this.rings.spread(x, z, size, this.time, 1);
    this.droplets.burst(x, z, size, this.time);
  }

  /** A mound this high, which rises before it spreads. */
  mound(x: number, z: number, height: number): void {
    this.swell.raise(x, z, height, this.time);
  }

  /** Where the skiff is in this frame, and its speed in metres a second. */
  hull(x: number, z: number, heading: number, speed: number): void {
    this.wake.follow(x, z, heading, speed, this.time);
    if (this.contacts[0].w === 0) this.angler.set(x, z, HEIGHT.aboard);
  }

  show(look: SurfaceLook): void {
    this.foam.value.fromArray(look.foam);
    this.wake.clear();
  }

  update(time: number): void {
    this.time = time;
    this.swell.update(time);
    this.droplets.update(time);
  }

  private stand(slot: number, { x, z }: Point, radius: number, isWet: boolean): void {
    const strength = isWet ? 1 : 0;
    this.contacts[slot].set(x, z, radius, strength);
    this.rings.stand(slot, x, z, radius, strength);
  }
}
