import type { Habit } from '@/catalogue/types';
import { clamp, damp, wrapAngle } from '@/maths/scalar';
import type { Bulk } from '../space';
import { type Berth, gapTo, highestFor, isClear, lowestFor } from './clearance';
import type { Route } from './Route';

export interface Point {
  x: number;
  y: number;
  z: number;
}

/** Its place in a shoal: radians behind the leader, then up and toward the glass. */
export interface Station {
  lag: number;
  y: number;
  z: number;
}

const STEEPEST = { bottom: 0.14, other: 0.32 };
const HALF_HEIGHT = { bottom: 0.15, other: 0.33 };
/** Within this gap (see `gapTo`) a fish begins to turn from a stone. */
const WARY_GAP = 1.5;
const TURN_RADIANS_A_SECOND = 2.1;
const LOSES_PATIENCE = 0.6;
const CLIMB_OUT = 4;
const REST_WITHIN = 0.05;

export class Swimmer implements Berth, Point {
  x = 0;
  y = 0;
  z = 0;
  heading = 0;
  pitch = 0;
  speed = 0;
  /** Radians a second, to its right. */
  turning = 0;
  readonly radius: number;
  readonly halfHeight: number;
  /** The velocity that it would like. Each urge adds to it, and `swim` acts on it. */
  readonly wish: Point = { x: 0, y: 0, z: 0 };
  private readonly steepest: number;
  /** From 0 to 1: how much stone has lately barred its way. */
  private hindered = 0;

  constructor(
    readonly length: number,
    readonly habit: Habit,
    readonly route: Route,
    private readonly station: Station,
  ) {
    const kind = habit === 'bottom' ? 'bottom' : 'other';
    this.radius = length / 2;
    this.halfHeight = length * HALF_HEIGHT[kind];
    this.steepest = STEEPEST[kind];
  }

  /** Where its route would have it, `lead` units farther on. */
  markOf(lead: number, target: Point): void {
    const { route, station } = this;
    route.pointAt(route.angle + route.direction * (lead / route.radiusX - station.lag), target);
    target.z = Math.min(target.z + station.z, -this.radius - 0.2);
    target.y = clamp(target.y + station.y, lowestFor(this, target.x, target.z) + 0.05, highestFor(this));
  }

  followRoute(): void {
    const { wish, route } = this;
    const lead = 1.2 + 0.4 * this.length;
    this.markOf(lead, wish);
    wish.x -= this.x;
    wish.y -= this.y;
    wish.z -= this.z;
    const distance = Math.sqrt(wish.x * wish.x + wish.y * wish.y + wish.z * wish.z) || 1;
    const gain = (route.speed * clamp(distance / lead, 0.35, 1.9)) / distance;
    wish.x *= gain;
    wish.y *= gain;
    wish.z *= gain;
  }

  /** Turns whatever part of its wish leads into a stone toward the stone's side, its top, and the open water by the glass. */
  shun(stones: readonly Bulk[], seconds: number): void {
    const { wish } = this;
    let alarms = 0;
    for (const stone of stones) {
      const gap = gapTo(stone, this, this.x, this.y, this.z);
      if (gap > WARY_GAP) continue;
      const outX = (this.x - stone.x) / (stone.halfWidth + this.radius) ** 2;
      const outY = (this.y - stone.y) / (stone.halfHeight + this.halfHeight) ** 2;
      const outZ = (this.z - stone.z) / (stone.halfDepth + this.radius) ** 2;
      const size = Math.sqrt(outX * outX + outY * outY + outZ * outZ);
      const inward = Math.max(0, -(wish.x * outX + wish.y * outY + wish.z * outZ) / size);
      const alarm = (WARY_GAP - gap) / (WARY_GAP - 1);
      alarms += (alarm * inward) / this.route.pace;
      const push = (alarm * (inward + 0.35 * this.route.pace)) / size;
      wish.x += outX * push;
      wish.y += outY * push;
      wish.z += outZ * push + 0.3 * alarm * inward;
    }
    // Caught in a cleft, where the pushes cancel, it climbs out.
    this.hindered = damp(this.hindered, Math.min(alarms, 1), LOSES_PATIENCE, seconds);
    wish.y += CLIMB_OUT * this.hindered ** 2 * this.route.pace;
  }

  swim(stones: readonly Bulk[], seconds: number): void {
    const { wish } = this;
    const level = Math.sqrt(wish.x * wish.x + wish.z * wish.z);
    const nimbleness = TURN_RADIANS_A_SECOND / Math.sqrt(0.4 + this.length);
    const off = wrapAngle(Math.atan2(wish.x, -wish.z) - this.heading);
    this.turning = damp(this.turning, clamp(off * 1.8, -nimbleness, nimbleness), 5, seconds);
    this.heading = wrapAngle(this.heading + this.turning * seconds);
    this.pitch = damp(
      this.pitch,
      clamp(Math.atan2(wish.y, level) * 0.6, -this.steepest, this.steepest),
      1.5,
      seconds,
    );
    const wanted = Math.min(level, 2.2 * this.route.pace) * (0.65 + 0.35 * Math.cos(off));
    this.speed = damp(this.speed, wanted, 2, seconds);
    const stride = this.speed * seconds;
    const climb = clamp(wish.y, -this.route.pace, this.route.pace) * 0.7 * seconds;
    this.move(stones, stride * Math.sin(this.heading), climb, -stride * Math.cos(this.heading));
  }

  /** Sculls straight to a place, whichever way it faces. */
  comeTo(place: Point, stones: readonly Bulk[], seconds: number): void {
    const { wish } = this;
    wish.x = (place.x - this.x) * 1.6;
    wish.y = (place.y - this.y) * 1.6;
    wish.z = (place.z - this.z) * 1.6;
    this.speed = Math.hypot(wish.x, wish.y, wish.z);
    this.turning = damp(this.turning, 0, 3, seconds);
    if (this.speed < REST_WITHIN) return;
    this.shun(stones, seconds);
    this.move(stones, wish.x * seconds, wish.y * seconds, wish.z * seconds);
  }

  /** Steering only advises. This is the rule: a fish never takes a step that ends in stone, sand or glass. */
  private move(stones: readonly Bulk[], byX: number, byY: number, byZ: number): void {
    if (this.tryStep(stones, byX, byY, byZ)) return;
    this.tryStep(stones, byX, 0, 0);
    this.tryStep(stones, 0, byY, 0);
    this.tryStep(stones, 0, 0, byZ);
  }

  private tryStep(stones: readonly Bulk[], byX: number, byY: number, byZ: number): boolean {
    const x = this.x + byX;
    const z = Math.min(this.z + byZ, -this.radius);
    const y = clamp(this.y + byY, lowestFor(this, x, z), highestFor(this));
    if (!isClear(stones, this, x, y, z)) return false;
    this.x = x;
    this.y = y;
    this.z = z;
    return true;
  }
}
