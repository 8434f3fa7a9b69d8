import type { Habit } from '@/catalogue/types';
import { Random } from '@/maths/random';
import { clamp, lerp, smoothstep } from '@/maths/scalar';
import { type Ellipsoid, WINDOW } from '../space';
import { isClear, type Point } from './clearance';
import { keepBehind, keepOff, makeRoom } from './avoidance';
import { Route } from './Route';
import { longestShown, shownLengths } from './sizes';
import { Swimmer } from './Swimmer';
import { arrange } from './stillLayout';

export interface FlockMember {
  species: string;
  habit: Habit;
  lengthCm: number;
}

const LARGEST_SHOAL = 60;
/** From this many fish, the routes spread through the whole tank. */
const CROWD = 40;
/** Among more fish than `crowd`, those under `longest` shoal with other species. */
const MIXING = { crowd: 80, longest: 1.3 };
/** A shoal's radius, in lengths and at most, and how far its members stray each way, in radii. */
const SHOAL = { packing: 0.46, widest: 2.6, lag: 1.3, height: 0.85, depth: 0.6 };
/** Where a called fish holds still: within `reach` of the middle, between two heights, and `gap` behind the glass. */
const STAGE = { reach: 3.5, lowest: 3.5, risePerRadius: 0.7, highest: 8, gap: 1.5 };
/** Each try draws a place this share of the way to open water, on the level and in height. */
const EASING = { tries: 60, level: 0.1, height: 0.03 };
const LONGEST_STEP = 1 / 15;
/** The water above the middle of the sand, which no gallery builds in. */
const OPEN_WATER: Point = { x: 0, y: WINDOW.middleY, z: 0 };

/** The indices of the fish that swim together. In a crowd the small shoaling kinds mix, as they do on a reef. */
function groupsOf(fish: readonly FlockMember[], lengths: readonly number[]): number[][] {
  const groups: number[][] = [];
  const forming = new Map<string, number[]>();
  fish.forEach(({ species, habit }, index) => {
    const mixes = fish.length > MIXING.crowd && lengths[index] < MIXING.longest;
    const kind = mixes && habit === 'shoal' ? 'small fry' : species;
    const shoal = forming.get(kind);
    if (shoal && shoal.length < LARGEST_SHOAL) return void shoal.push(index);
    groups.push([index]);
    if (habit === 'shoal') forming.set(kind, groups[groups.length - 1]);
  });
  return groups;
}

/** Every fish in the water, and how they steer. It draws nothing. */
export class TankFlock {
  /** In the order in which the fish were given. */
  readonly swimmers: Swimmer[] = [];
  private readonly leftToRight: Swimmer[];
  private readonly routes: Route[] = [];
  private readonly stage: Point = { ...OPEN_WATER };
  private called: Swimmer | null = null;
  private isHeld = false;
  private calledFrom = OPEN_WATER;

  constructor(
    fish: readonly FlockMember[],
    private readonly stones: readonly Ellipsoid[],
    private readonly spread: number,
    /** The Leviathan's, if it is here. It steers itself. */
    private readonly backbone: readonly Point[] = [],
  ) {
    const random = new Random(12);
    const lengths = shownLengths(
      fish.map(({ lengthCm }) => lengthCm),
      spread,
    );
    const fullness = smoothstep(1, CROWD, fish.length);
    groupsOf(fish, lengths).forEach((members, index) => {
      const { habit } = fish[members[0]];
      const length = Math.max(...members.map((member) => lengths[member]));
      const radius = Math.min(SHOAL.packing * length * Math.cbrt(members.length - 1), SHOAL.widest);
      const route = new Route(
        { habit, length, radius, count: members.length },
        index,
        fullness,
        spread,
        random,
      );
      route.advance(0);
      this.routes.push(route);
      members.forEach((member, place) => {
        const y = radius * (members.length > 1 ? (2 * place) / (members.length - 1) - 1 : 0);
        const station = {
          lag: (random.between(-SHOAL.lag, SHOAL.lag) * radius) / route.radiusX,
          y: SHOAL.height * y,
          z: random.between(-SHOAL.depth, SHOAL.depth) * radius,
        };
        this.swimmers[member] = this.launch(new Swimmer(lengths[member], habit, route, station));
      });
    });
    this.leftToRight = [...this.swimmers];
  }

  /** A swimmer that is none of theirs, and moves only when it is called: the Leviathan's place while it is inspected. */
  standIn(): Swimmer {
    const length = longestShown(this.spread);
    const route = new Route(
      { habit: 'cruise', length, radius: 0, count: 1 },
      0,
      0,
      this.spread,
      new Random(1),
    );
    return this.launch(new Swimmer(length, 'cruise', route, { lag: 0, y: 0, z: 0 }));
  }

  /** Asks one fish to come and hold still in open water near the glass. `atOnce` puts it there, and the last one back. */
  call(swimmer: Swimmer | null, atOnce: boolean): void {
    if (atOnce && this.called) Object.assign(this.called, this.calledFrom);
    this.called = swimmer;
    if (!swimmer) return;
    this.calledFrom = { x: swimmer.x, y: swimmer.y, z: swimmer.z };
    const reach = STAGE.reach * this.spread;
    const y = clamp(swimmer.y, STAGE.lowest + swimmer.radius * STAGE.risePerRadius, STAGE.highest);
    Object.assign(this.stage, { x: clamp(swimmer.x, -reach, reach), y, z: -swimmer.radius - STAGE.gap });
    this.ease(swimmer, this.stage);
    if (atOnce) Object.assign(swimmer, this.stage);
  }

  /** Stops every fish where it can be seen whole. */
  hold(): void {
    if (this.isHeld) return;
    this.isHeld = true;
    arrange(this.swimmers, this.stones, this.spread);
    const { called } = this;
    this.called = null;
    this.call(called, true);
  }

  update(seconds: number): void {
    this.isHeld = false;
    const steps = Math.ceil(seconds / LONGEST_STEP);
    for (let step = 0; step < steps; step++) this.step(seconds / steps);
  }

  private step(seconds: number): void {
    const { swimmers, stones, called } = this;
    for (const route of this.routes) route.advance(seconds);
    for (const swimmer of swimmers) swimmer.followRoute();
    makeRoom(this.leftToRight);
    for (const swimmer of swimmers) {
      if (swimmer === called) continue;
      if (called) keepBehind(swimmer, called);
      keepOff(swimmer, this.backbone);
      swimmer.avoid(stones, seconds);
      swimmer.swim(stones, seconds);
    }
    called?.comeTo(this.stage, stones, seconds);
  }

  /** Draws a place toward open water until the fish fits there. */
  private ease(swimmer: Swimmer, place: Point): void {
    for (let tries = 0; tries < EASING.tries && !isClear(this.stones, swimmer, place); tries++) {
      place.x = lerp(place.x, OPEN_WATER.x, EASING.level);
      place.y = lerp(place.y, OPEN_WATER.y, EASING.height);
      place.z = lerp(place.z, -swimmer.radius, EASING.level);
    }
  }

  private launch(swimmer: Swimmer): Swimmer {
    swimmer.markOf(0, swimmer);
    this.ease(swimmer, swimmer);
    swimmer.followRoute();
    swimmer.heading = Math.atan2(swimmer.wish.x, -swimmer.wish.z);
    swimmer.speed = swimmer.route.speed;
    return swimmer;
  }
}
