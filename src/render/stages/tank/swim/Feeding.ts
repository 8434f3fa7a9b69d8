import type { Appetite } from '@/catalogue/types';
import { Random } from '@/maths/random';
import { clamp, wrapAngle } from '@/maths/scalar';
import type { Ellipsoid } from '../space';
import type { Point } from './clearance';
import { Morsel } from './Morsel';
import type { Swimmer } from './Swimmer';

/** What one pinch of food holds. */
const PINCH: Record<Appetite, number> = { drop: 6, still: 3, twitch: 3, chase: 2 };
export const MOST_MORSELS = 56;
/** So many fish make for each morsel. They are looked for this many seconds apart. */
const SUITORS = { each: 3, every: 0.3 };
/** How far past its snout and its back a fish can suck food in, and the radians by which it may be facing away. */
const REACH = { ahead: 0.35, above: 0.45, off: 0.7 };
const SATED_SECONDS = 2.5;
/** Seconds for which a scattered pinch is seen to spread, in a tank that holds still. */
const STILL_SCATTER = 0.4;

/** The food in the water, and the fish that come for it. */
export class Feeding {
  morsels: Morsel[] = [];
  /** The first fish to take from the latest pinch. Each such take makes a new object. */
  meal: { taker: Swimmer } | null = null;
  private latest: Morsel[] = [];
  private readonly hungryAt = new Map<Swimmer, number>();
  private readonly random = new Random(5);
  private time = 0;
  private untilSearch = 0;

  constructor(
    private readonly swimmers: readonly Swimmer[],
    private readonly stones: readonly Ellipsoid[],
  ) {}

  scatter(at: Point): void {
    this.latest = Object.entries(PINCH).flatMap(([kind, count]) =>
      Array.from({ length: count }, () => new Morsel(kind as Appetite, at, this.random)),
    );
    this.morsels = [...this.morsels, ...this.latest].slice(-MOST_MORSELS);
  }

  /** Where nothing swims: one pinch hangs in the water, and the nearest fish, which is returned, is to have it. */
  serve(at: Point): Swimmer | undefined {
    this.morsels = [];
    this.scatter(at);
    for (const morsel of this.morsels) morsel.move(this.stones, STILL_SCATTER);
    const [taker] = nearestFirst(this.swimmers, at);
    if (taker) this.meal = { taker };
    return taker;
  }

  /** Replaces the wish of each fish that is after food. */
  step(seconds: number): void {
    if (this.morsels.length === 0) return;
    this.time += seconds;
    if ((this.untilSearch -= seconds) < 0) this.findSuitors();
    for (const morsel of this.morsels) {
      morsel.move(this.stones, seconds);
      for (const suitor of morsel.suitors) if (suitor.appetite === morsel.tempts) this.pursue(suitor, morsel);
    }
    this.morsels = this.morsels.filter(({ left }) => left > 0);
  }

  private findSuitors(): void {
    this.untilSearch = SUITORS.every;
    for (const morsel of this.morsels)
      morsel.suitors = morsel.suitors.filter(({ appetite }) => appetite === morsel.tempts);
    const busy = new Set(this.morsels.flatMap(({ suitors }) => suitors));
    for (const { suitors, tempts, place } of this.morsels) {
      if (suitors.length === SUITORS.each) continue;
      const hungry = this.swimmers.filter(
        (each) => each.appetite === tempts && !busy.has(each) && (this.hungryAt.get(each) ?? 0) <= this.time,
      );
      const [nearest] = nearestFirst(hungry, place);
      if (!nearest) continue;
      suitors.push(nearest);
      busy.add(nearest);
    }
  }

  private pursue(swimmer: Swimmer, morsel: Morsel): void {
    const { wish, radius, halfHeight, heading, dash } = swimmer;
    wish.subVectors(morsel.place, swimmer);
    const level = Math.hypot(wish.x, wish.z) || 1;
    const off = Math.abs(wrapAngle(Math.atan2(wish.x, -wish.z) - heading));
    const isAtHand = level < radius + REACH.ahead && Math.abs(wish.y) < halfHeight + REACH.above;
    if (isAtHand && off < REACH.off) return this.feed(swimmer, morsel);
    // It slows to turn, and until it has the depth, or it would circle the food for ever.
    const haste = clamp((level - 0.7 * radius) / Math.max(Math.abs(wish.y), 0.5), 0.08, 1);
    const speed = (dash * haste * (off < REACH.off ? 1 : 0.35)) / level;
    wish.set(wish.x * speed, 2 * wish.y, wish.z * speed);
    swimmer.urgency = 1;
    if (level < 2 * radius + REACH.ahead) swimmer.gape = Math.max(swimmer.gape, 0.5);
  }

  private feed(taker: Swimmer, morsel: Morsel): void {
    morsel.taker = taker;
    taker.gape = 1.4;
    this.hungryAt.set(taker, this.time + SATED_SECONDS);
    if (!this.latest.includes(morsel)) return;
    this.latest = [];
    this.meal = { taker };
  }
}

function nearestFirst(swimmers: readonly Swimmer[], { x, y, z }: Point): Swimmer[] {
  const away = (each: Swimmer): number => (each.x - x) ** 2 + (each.y - y) ** 2 + (each.z - z) ** 2;
  return swimmers.toSorted((one, other) => away(one) - away(other));
}
