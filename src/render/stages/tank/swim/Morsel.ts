import { Vector3 } from 'three';
import type { Appetite } from '@/catalogue/types';
import type { Random } from '@/maths/random';
import { damp, TAU } from '@/maths/scalar';
import type { Ellipsoid } from '../space';
import { type Extent, gapTo, isClear, keepInWater, lowestFor, type Point } from './clearance';
import type { Swimmer } from './Swimmer';

export const MORSEL: Extent = { radius: 0.4, halfHeight: 0 };
/** Units a second that each kind sinks: a flake, a pellet, a shrimp and a fry. */
const SINKING: Record<Appetite, number> = { drop: 0.55, still: 3, twitch: 0.5, chase: 0 };
/** A shrimp kicks this fast, so many seconds apart. */
const KICK = { speed: 3, every: 1.1 };
/** A fry bolts round a flat ring: units and radians a second. */
const BOLT = { speed: 1.9, turn: 0.6, depth: 0.25 };
/** Near a stone, where a large fish could not get at it, it is washed toward the open sand. */
const WASHED = { within: { radius: 2.2, halfHeight: 1 }, speed: 2.5 };
const SCATTER = 4;
const DRAG = 3;
/** Seconds in which a taken morsel is sucked in, and after which one that nobody took has dissolved. */
const SECONDS = { gulp: 0.2, life: 20, fading: 1.5 };

const next = new Vector3();

/** One piece of food. Each kind moves as a lure must to tempt the fish of that appetite. */
export class Morsel {
  readonly place = new Vector3();
  /** The fish that are making for it. */
  suitors: Swimmer[] = [];
  taker: Swimmer | null = null;
  /** From 1 to 0, as it is swallowed or dissolves. */
  left = 1;
  private readonly velocity = new Vector3();
  private bearing: number;
  private age = 0;
  private untilKick: number;

  constructor(
    readonly kind: Appetite,
    from: Point,
    private readonly random: Random,
  ) {
    this.place.copy(from);
    this.bearing = random.between(0, TAU);
    this.velocity
      .set(Math.sin(this.bearing), 0.6 * Math.cos(this.bearing), random.between(-0.3, 0.1))
      .multiplyScalar(SCATTER * random.between(0.4, 1));
    this.untilKick = random.between(0.4, KICK.every);
  }

  /** The appetite that it tempts now. A pellet tempts nobody until it lies still, and a flake that lands is as good as one. */
  get tempts(): Appetite | null {
    const { kind, place } = this;
    if (this.taker) return null;
    if (kind === 'twitch' || kind === 'chase') return kind;
    if (place.y <= lowestFor(MORSEL, place.x, place.z)) return 'still';
    return kind === 'drop' ? kind : null;
  }

  move(stones: readonly Ellipsoid[], seconds: number): void {
    const { place, velocity, kind, taker } = this;
    if (taker) {
      place.lerp(taker.snout(next), damp(0, 1, 3 / SECONDS.gulp, seconds));
      this.left -= seconds / SECONDS.gulp;
      return;
    }
    if ((this.age += seconds) > SECONDS.life) this.left -= seconds / SECONDS.fading;
    this.bearing += BOLT.turn * seconds;
    if (kind === 'twitch' && (this.untilKick -= seconds) < 0) {
      this.untilKick = KICK.every;
      velocity.set(this.random.between(-0.8, 0.8), 0.5, 0).multiplyScalar(KICK.speed);
    }
    const bolt = kind === 'chase' ? BOLT.speed : 0;
    next.set(bolt * Math.sin(this.bearing), -SINKING[kind], BOLT.depth * bolt * Math.cos(this.bearing));
    velocity.lerp(next, damp(0, 1, DRAG, seconds));
    next.copy(place).addScaledVector(velocity, seconds);
    keepInWater(MORSEL, next, 0);
    next.z = Math.min(next.z, -MORSEL.radius);
    if (stones.every((stone) => gapTo(stone, WASHED.within, next) >= 1)) return void place.copy(next);
    place.x -= Math.sign(place.x) * WASHED.speed * seconds;
    if (!isClear(stones, MORSEL, place)) place.y += WASHED.speed * seconds;
  }
}
