import { Random } from '@/maths/random';
import { clamp, lerp, smoothstep } from '@/maths/scalar';
import { type Ellipsoid, WINDOW } from '../space';
import { keepBehind, keepOff, makeRoom, partRound } from './avoidance';
import { type Extent, isClear, keepInWater, type Point } from './clearance';
import { Feeding } from './Feeding';
import { loopFor } from './loops';
import { MORSEL } from './Morsel';
import { type Loop, Route } from './Route';
import { type FlockMember, shoalsOf, stationIn } from './shoals';
import { displayLength, scaleFor, seemingMetres } from './sizes';
import { arrange, turnSideOn } from './stillLayout';
import { Swimmer } from './Swimmer';
import { composeThrong, isThrong } from './throng';

/** It steers itself. */
interface Leviathan {
  lengthCm: number;
  backbone: readonly Point[];
}

/** From this many fish, the routes spread through the whole tank. */
const CROWD = 40;
/** Where a called fish holds still: within `reach` of the middle, between two heights, and `gap` behind the glass. */
const STAGE = { reach: 3.5, lowest: 3.5, risePerRadius: 0.7, highest: 8, gap: 1.5 };
/** Each try draws a place this share of the way to open water, on the level and in height. */
const EASING = { tries: 60, level: 0.1, height: 0.03, gap: 0.1 };
const LONGEST_STEP = 1 / 15;
/** Seconds between the ages of one route and the next. */
const OUT_OF_STEP = 17;
/** The water above the middle of the sand, which no gallery builds in. */
const OPEN_WATER: Point = { x: 0, y: WINDOW.middleY, z: 0 };

/** Every fish in the water, and how they steer. It draws nothing. */
export class TankFlock {
  /** In the order in which the fish were given. */
  readonly swimmers: Swimmer[] = [];
  /** Units to a metre. */
  readonly scale: number;
  readonly feeding: Feeding;
  /** So many species are here that each has a place in one picture. */
  readonly isThrong: boolean;
  private readonly hunters: Swimmer[];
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
    private readonly leviathan?: Leviathan,
  ) {
    const random = new Random(12);
    this.isThrong = isThrong(fish);
    this.scale = scaleFor(fish, spread, leviathan?.lengthCm, this.isThrong);
    const lengths = fish.map(({ lengthCm }) => this.scale * seemingMetres(lengthCm));
    const fullness = smoothstep(1, CROWD, fish.length);
    const shoals = shoalsOf(fish, lengths, spread);
    const composed = this.isThrong && composeThrong(shoals, spread, leviathan !== undefined, random);
    shoals.forEach((shoal, index) => {
      const loop = composed ? composed[index] : loopFor(shoal, index, fullness, spread, random);
      this.clearOfStone(loop, shoal.length);
      const route = new Route(loop, index * OUT_OF_STEP);
      this.routes.push(route);
      shoal.members.forEach((member, place) => {
        const station = stationIn(shoal, place, loop, random);
        this.swimmers[member] = this.launch(new Swimmer(lengths[member], fish[member], route, station));
      });
    });
    this.leftToRight = [...this.swimmers];
    this.hunters = this.swimmers.filter(({ appetite }) => appetite === 'chase');
    this.feeding = new Feeding(this.swimmers, stones);
  }

  /** A swimmer that is none of theirs, and moves only when it is called: the Leviathan's place while it is inspected. */
  standIn(): Swimmer {
    const kind = {
      habit: 'cruise',
      appetite: 'chase',
      length: displayLength(this.spread),
      radius: 0,
      bulk: 1,
      billing: 0,
    } as const;
    const route = new Route(loopFor(kind, 0, 0, this.spread, new Random(1)));
    return this.launch(new Swimmer(kind.length, kind, route, { lag: 0, y: 0, z: 0, out: 1 }));
  }

  /** Drops food in the open water nearest to a place. If the fish are held still, one is put with its snout to it. */
  feed(place: Point): void {
    keepInWater(MORSEL, place, 1);
    this.ease(MORSEL, place);
    if (!this.isHeld) return this.feeding.scatter(place);
    const taker = this.feeding.serve(place);
    if (!taker) return;
    const side = Math.sign(place.x) || 1;
    taker.heading = (side * Math.PI) / 2;
    Object.assign(taker, {
      x: place.x - side * taker.radius,
      y: place.y,
      z: Math.min(place.z, -taker.radius),
    });
    keepInWater(taker, taker, 0);
    this.ease(taker, taker);
  }

  /** Asks one fish to come and hold still in open water near the glass. `atOnce` puts it there, and the last one back. */
  call(swimmer: Swimmer | null, atOnce: boolean): void {
    if (atOnce && this.called) Object.assign(this.called, this.calledFrom);
    this.called = swimmer;
    if (!swimmer) return;
    this.feeding.morsels = [];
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
    if (!this.isThrong) arrange(this.swimmers, this.stones, this.spread);
    this.swimmers.forEach(turnSideOn);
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
    this.feeding.step(seconds);
    for (const hunter of this.hunters) if (hunter !== called) partRound(hunter, swimmers);
    makeRoom(this.leftToRight);
    for (const swimmer of swimmers) {
      if (swimmer === called) continue;
      if (called) keepBehind(swimmer, called);
      if (this.leviathan) keepOff(swimmer, this.leviathan.backbone);
      swimmer.avoid(stones, seconds);
      swimmer.swim(stones, seconds);
    }
    called?.comeTo(this.stage, stones, seconds);
  }

  /** Draws a place toward open water until the fish fits there. */
  private ease(extent: Extent, place: Point): void {
    for (let tries = 0; tries < EASING.tries && !isClear(this.stones, extent, place); tries++) {
      place.x = lerp(place.x, OPEN_WATER.x, EASING.level);
      place.y = lerp(place.y, OPEN_WATER.y, EASING.height);
      place.z = lerp(place.z, -extent.radius - EASING.gap, EASING.level);
    }
  }

  /** A short loop round a point inside a stone would leave its fish nosing at the stone for ever. */
  private clearOfStone({ middle }: Loop, length: number): void {
    const extent = { radius: length / 2, halfHeight: 0.1 * length };
    const place = { ...middle };
    keepInWater(extent, place, 0.5);
    this.ease(extent, place);
    Object.assign(middle, { x: place.x, z: place.z });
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
