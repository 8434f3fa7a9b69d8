import { facingOf } from '@/game/fight/swims';
import type { Fight, Side } from '@/game/fight/types';
import { alongOf } from '@/game/line/plane';
import { distance } from '@/game/space/body';
import type { World } from '@/game/world';
import { clamp, lerp, smoothstep } from '@/maths/scalar';

/** What a hooked fish is seen to be doing. A move is shown from the start of its tell. */
export const DOINGS = ['pull', 'run', 'dive', 'charge', 'leap', 'shake', 'turned'] as const;
export type Doing = (typeof DOINGS)[number];

/** Seconds for which a fish that has been turned goes the other way. */
export const TURNED_SECONDS = 0.9;
/** Radians, nose up. */
const CLIMB = {
  pull: -0.22,
  spent: 0.12,
  awash: 0.3,
  dive: -1.05,
  charge: [0.2, 0.55],
  launch: 1.2,
  fall: -0.75,
  shake: 0.35,
} as const;
/** The shares of its stamina between which it rolls over. */
const BEATEN = { from: 0.16, to: 0.06 };
/** The share of the way round that a lean draws its head before it gives in. */
const LEANED_ROUND = 0.42;

function doingOf({ beat, move, leaps }: Fight): Doing {
  if (beat === 'rest') return 'pull';
  return move === 'jump' ? (leaps ? 'leap' : 'shake') : move;
}

/** How a hooked fish carries itself in the plane of the cast. The scene and the chart ease its body toward this. */
export class Carriage {
  doing: Doing = 'pull';
  facing: Side = 1;
  /** Radians, nose up. */
  climb = 0;
  /** How far its head has been drawn round: at 0.5 it would face the eye. */
  round = 0;
  /** From 0 to 1: how much of its strength has gone, and how far it has rolled on its side. */
  spent = 0;
  beaten = 0;
  /** The way that it was last running or diving, and the way that it was thrown from that. */
  private way: Side | 0 = 0;
  private thrown: Side | 0 = 0;

  follow(world: World, fight: Fight): this {
    const { beat, beatTime, course, fish, heading, stamina, fullStamina } = fight;
    if (beat !== 'rest' || beatTime > TURNED_SECONDS) this.thrown = 0;
    else if (course && course.velocity.along * this.way < 0) this.thrown = this.way > 0 ? -1 : 1;
    this.way = heading;
    this.doing = this.thrown ? 'turned' : doingOf(fight);
    this.spent = 1 - stamina / fullStamina;
    const hasGivenUp = beat === 'rest' && fight.lastRun === null;
    this.beaten = hasGivenUp ? smoothstep(BEATEN.from, BEATEN.to, stamina / fullStamina) : 0;

    const toHer = alongOf(world.plane, world.angler) > alongOf(world.plane, fish) ? 1 : -1;
    const own = course ? facingOf(world, fight, course) : toHer;
    this.facing = this.thrown || (this.beaten > 0.3 ? toHer : own);
    this.round = LEANED_ROUND * Math.sqrt(clamp(fight.turned));
    this.climb = this.climbOf(world, fight);
    return this;
  }

  private climbOf({ angler }: World, { fish, beat, beatTime, beatLength, turned }: Fight): number {
    switch (this.doing) {
      case 'pull':
        // At the surface its tail hangs, or the waterline would hide the whole of it.
        return lerp(lerp(CLIMB.pull, CLIMB.spent, this.spent), CLIMB.awash, smoothstep(1, 0.3, fish.depth));
      case 'run':
        return 0.3 * turned;
      case 'dive':
        return CLIMB.dive * (1 - turned);
      case 'charge':
        return clamp(Math.atan2(fish.depth, distance(angler, fish)), ...CLIMB.charge);
      case 'leap':
        return lerp(
          CLIMB.launch,
          CLIMB.fall,
          beat === 'move' ? smoothstep(0.25, 0.9, beatTime / beatLength) : 0,
        );
      case 'shake':
      case 'turned':
        return CLIMB.shake;
    }
  }
}

const carriages = new WeakMap<Fight, Carriage>();

/** Brought up to the present step. */
export function carriageOf(world: World, fight: Fight): Carriage {
  const carriage = carriages.get(fight) ?? new Carriage();
  carriages.set(fight, carriage);
  return carriage.follow(world, fight);
}
