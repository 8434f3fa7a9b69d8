import { Vector3 } from 'three';
import type { Appetite, Habit } from '@/catalogue/types';
import { clamp, damp, lerp, wrapAngle } from '@/maths/scalar';
import type { Ellipsoid } from '../space';
import { type Extent, gapTo, isClear, isFarFrom, keepInWater, type Point } from './clearance';
import type { Route } from './Route';
import type { FlockMember, Station } from './shoals';

const STEEPEST = { bottom: 0.14, other: 0.32 };
const HALF_HEIGHT = { bottom: 0.15, other: 0.33 };
/** A giant keeps more nearly level, so it needs less height for its length. */
const GIANT = { halfHeight: 0.9, perLength: 0.18, stiffens: 8 };
/** Within this gap (see `gapTo`) a fish begins to turn from a stone. */
const WARY_GAP = 1.5;
const TURN_RADIANS_A_SECOND = 2.1;
const LOSES_PATIENCE = 0.6;
const CLIMB_OUT = 4;
const REST_WITHIN = 0.05;
/** It makes for a mark this far ahead on its route, and `haste` bounds how it speeds up when that is farther off. */
const LEAD = { least: 1.2, perLength: 0.4, haste: { least: 0.35, most: 1.9 } };
/** Units that its mark keeps from the glass and the sand. */
const MARGIN = { glass: 0.2, sand: 0.05 };
/** Shares of what it wishes: its turn for each radian off course, its pitch, its climb and, in paces, its top speed. */
const HEED = { turn: 1.8, pitch: 0.6, climb: 0.7, fastest: 2.2 };
/** How quickly each follows the wish, a second. */
const RATE = { turn: 5, pitch: 1.5, speed: 2, scull: 1.6, straighten: 3, calm: 1.5, shut: 4 };
/** Units a second at which a fish one unit long goes for food, or flees. */
const DASH = 2.6;

const stride = new Vector3();
const landing = new Vector3();

export class Swimmer implements Extent, Point {
  x = 0;
  y = 0;
  z = 0;
  heading = 0;
  pitch = 0;
  speed = 0;
  /** Radians a second, to its right. */
  turning = 0;
  /** From 0 to 1, for food or from fright: it lets the fish turn, climb and swim harder. */
  urgency = 0;
  gape = 0;
  readonly habit: Habit;
  readonly appetite: Appetite;
  readonly dash: number;
  readonly radius: number;
  readonly halfHeight: number;
  /** The velocity that it would like. Each urge adds to it, and `swim` acts on it. */
  readonly wish = new Vector3();
  /** A velocity that it has no say in: another body is pushing it aside. */
  readonly shove = new Vector3();
  private readonly steepest: number;
  /** From 0 to 1: how much stone has lately barred its way. */
  private hindered = 0;

  constructor(
    readonly length: number,
    { habit, appetite }: Pick<FlockMember, 'habit' | 'appetite'>,
    readonly route: Route,
    private readonly station: Station,
  ) {
    const kind = habit === 'bottom' ? 'bottom' : 'other';
    this.habit = habit;
    this.appetite = appetite;
    this.dash = DASH * length ** 0.25;
    this.radius = length / 2;
    this.halfHeight = Math.min(length * HALF_HEIGHT[kind], GIANT.halfHeight + GIANT.perLength * length);
    this.steepest = STEEPEST[kind] / (1 + length / GIANT.stiffens);
  }

  snout(target: Vector3): Vector3 {
    const { heading, pitch, radius } = this;
    return target
      .set(Math.sin(heading), Math.sin(pitch), -Math.cos(heading))
      .multiplyScalar(radius)
      .add(this);
  }

  /** Where its route would have it, `lead` units farther on. */
  markOf(lead: number, target: Point): void {
    const { route, station } = this;
    route.pointAt(
      route.angle + route.loop.direction * (lead / route.loop.radiusX - station.lag),
      station.out,
      target,
    );
    target.z = Math.min(target.z + station.z, -this.radius - MARGIN.glass);
    target.y += station.y;
    keepInWater(this, target, MARGIN.sand);
  }

  followRoute(): void {
    const { wish, route } = this;
    this.shove.set(0, 0, 0);
    const lead = LEAD.least + LEAD.perLength * this.length;
    this.markOf(lead, wish);
    wish.x -= this.x;
    wish.y -= this.y;
    wish.z -= this.z;
    const distance = wish.length() || 1;
    const gain = (route.speed * clamp(distance / lead, LEAD.haste.least, LEAD.haste.most)) / distance;
    wish.multiplyScalar(gain);
  }

  /** Turns whatever part of its wish leads into a stone toward the stone's side, its top, and the open water by the glass. */
  avoid(stones: readonly Ellipsoid[], seconds: number): void {
    const { wish } = this;
    let alarms = 0;
    for (const stone of stones) {
      if (isFarFrom(stone, this, this)) continue;
      const gap = gapTo(stone, this, this);
      if (gap > WARY_GAP) continue;
      const outX = (this.x - stone.x) / (stone.halfWidth + this.radius) ** 2;
      const outY = (this.y - stone.y) / (stone.halfHeight + this.halfHeight) ** 2;
      const outZ = (this.z - stone.z) / (stone.halfDepth + this.radius) ** 2;
      const size = Math.sqrt(outX * outX + outY * outY + outZ * outZ);
      const inward = Math.max(0, -(wish.x * outX + wish.y * outY + wish.z * outZ) / size);
      const alarm = (WARY_GAP - gap) / (WARY_GAP - 1);
      alarms += (alarm * inward) / this.route.loop.pace;
      const push = (alarm * (inward + 0.35 * this.route.loop.pace)) / size;
      wish.x += outX * push;
      wish.y += outY * push;
      wish.z += outZ * push + 0.3 * alarm * inward;
    }
    // Caught in a cleft, where the pushes cancel, it climbs out.
    this.hindered = damp(this.hindered, Math.min(alarms, 1), LOSES_PATIENCE, seconds);
    wish.y += CLIMB_OUT * this.hindered ** 2 * this.route.loop.pace;
  }

  swim(stones: readonly Ellipsoid[], seconds: number): void {
    const { wish, urgency, dash, route } = this;
    const level = Math.hypot(wish.x, wish.z);
    const vigour = 1 + 1.3 * urgency;
    const nimbleness = (vigour * TURN_RADIANS_A_SECOND) / Math.sqrt(0.4 + this.length);
    const off = wrapAngle(Math.atan2(wish.x, -wish.z) - this.heading);
    this.turning = damp(
      this.turning,
      clamp(off * HEED.turn * vigour, -nimbleness, nimbleness),
      RATE.turn,
      seconds,
    );
    this.heading = wrapAngle(this.heading + this.turning * seconds);
    const steepest = this.steepest * vigour;
    const pitch = clamp(Math.atan2(wish.y, level) * HEED.pitch, -steepest, steepest);
    this.pitch = damp(this.pitch, pitch, RATE.pitch * vigour, seconds);
    const fastest = lerp(HEED.fastest * route.loop.pace, dash, urgency);
    const wanted = Math.min(level, fastest) * (0.65 + 0.35 * Math.cos(off));
    this.speed = damp(this.speed, wanted, RATE.speed * vigour, seconds);
    const climb = lerp(route.loop.pace, dash, urgency);
    stride.x = this.speed * seconds * Math.sin(this.heading);
    stride.y = clamp(wish.y, -climb, climb) * HEED.climb * seconds;
    stride.z = -this.speed * seconds * Math.cos(this.heading);
    stride.addScaledVector(this.shove, seconds);
    this.move(stones);
    this.urgency = damp(urgency, 0, RATE.calm, seconds);
    this.gape = damp(this.gape, 0, RATE.shut, seconds);
  }

  /** Sculls straight to a place, whichever way it faces. */
  comeTo(place: Point, stones: readonly Ellipsoid[], seconds: number): void {
    const { wish } = this;
    wish.x = (place.x - this.x) * RATE.scull;
    wish.y = (place.y - this.y) * RATE.scull;
    wish.z = (place.z - this.z) * RATE.scull;
    this.speed = wish.length();
    this.turning = damp(this.turning, 0, RATE.straighten, seconds);
    if (this.speed < REST_WITHIN) return;
    this.avoid(stones, seconds);
    stride.copy(wish).multiplyScalar(seconds);
    this.move(stones);
  }

  /** Steering only advises. This is the rule: a fish never takes a `stride` that ends in stone, sand or glass. */
  private move(stones: readonly Ellipsoid[]): void {
    if (this.tryStride(stones, 1, 1, 1)) return;
    this.tryStride(stones, 1, 0, 0);
    this.tryStride(stones, 0, 1, 0);
    this.tryStride(stones, 0, 0, 1);
  }

  /** Each of `x`, `y` and `z` says whether to move along that axis. */
  private tryStride(stones: readonly Ellipsoid[], x: 0 | 1, y: 0 | 1, z: 0 | 1): boolean {
    landing.x = this.x + x * stride.x;
    landing.z = Math.min(this.z + z * stride.z, -this.radius);
    landing.y = this.y + y * stride.y;
    keepInWater(this, landing, 0);
    if (!isClear(stones, this, landing)) return false;
    this.x = landing.x;
    this.y = landing.y;
    this.z = landing.z;
    return true;
  }
}
