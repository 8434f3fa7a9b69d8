// How a hooked fish means to swim, in each of its moves.
import { lerp } from '@/maths/scalar';
import { alongOf } from '../line/plane';
import type { World } from '../world';
import { clearanceOf, isMakingForCover } from './cover';
import { forceOf } from './force';
import { isLeaningAgainst } from './lean';
import type { Course, Fight, Side } from './types';

/** How quickly it takes up a new speed, a second. */
export const RESPONSE = 7;
/** Any run but the last goes down at this share of its speed, and a spent fish runs at `spent` of it. */
const RUN = { down: 0.18, spent: 0.6 };
/** Shares of its boring speed. Given slack, it adds `freed` of its first gap each second. */
const DIVE = { along: 0.7, down: 1.1, freed: 1.2 };
/** It comes at this share of its boring speed, but closes no more than `closes` of the distance in a second. */
const CHARGE = { speed: 1.4, closes: 0.3 };
const LEAP_SPEED = 0.6;
/** The share of its way that a fish still makes against a lean. */
const CHECKED = 0.1;
/** Far from cover it makes for it at full speed, and eases to its boring pace over about this many seconds. */
const NEARING_SECONDS = 0.3;

type Velocity = Course['velocity'];

const opposite = (side: Side): Side => (side > 0 ? -1 : 1);

const fromAngler = ({ plane, angler }: World, { along }: Course): number => along - alongOf(plane, angler);

function wayOf(fight: Fight, course: Course, pace: number, speed: number): number {
  const { cover } = course;
  const toCover = Math.min(pace + clearanceOf(course) / NEARING_SECONDS, Math.max(speed, pace));
  return fight.heading * (fight.heading === cover.side ? toCover : speed);
}

function sidewaysOf(fight: Fight, course: Course): Velocity {
  const { power, move, stamina, fullStamina, reeling } = fight;
  const { pace, fullGap } = course.cover;
  const speed = power.speed * (fight.lastRun === 'on' ? 1 : lerp(RUN.spent, 1, stamina / fullStamina));
  if (move === 'run')
    return { along: wayOf(fight, course, pace, speed), down: fight.lastRun === 'on' ? 0 : speed * RUN.down };
  const bolting = reeling ? 0 : DIVE.freed * fullGap * forceOf(fight);
  const fastest = isMakingForCover(fight) ? speed * DIVE.along : power.bore * DIVE.along;
  return {
    along: wayOf(fight, course, pace * DIVE.along + bolting, reeling ? fastest : speed),
    down: power.bore * DIVE.down,
  };
}

export function swimOf(world: World, fight: Fight, course: Course): Velocity {
  const { beat, move, power, fish } = fight;
  if (beat !== 'move') return { along: 0, down: 0 };
  if (move === 'jump')
    return { along: fight.leaps ? facingOf(world, fight, course) * LEAP_SPEED * power.bore : 0, down: 0 };
  if (move === 'charge') {
    const aside = fromAngler(world, course);
    const share = Math.min((CHARGE.speed * power.bore) / Math.hypot(aside, fish.depth), CHARGE.closes);
    return { along: -aside * share, down: -fish.depth * share };
  }
  const { along, down } = sidewaysOf(fight, course);
  const share = isLeaningAgainst(fight) ? CHECKED : 1;
  return { along: along * share, down: down * share };
}

/** It faces its way in a run or a dive, and the angler in a charge. At rest it pulls away from her. */
export function facingOf(world: World, fight: Fight, course: Course): Side {
  const { beat, move, heading, leaps } = fight;
  const away = fromAngler(world, course) > 0 ? 1 : -1;
  if (heading !== 0) return heading;
  if (beat === 'rest') return away;
  // A leap is made away from cover, so that it never ends there.
  if (move === 'jump') return leaps ? opposite(course.cover.side) : away;
  return opposite(away);
}

/** Sends it `metres` away from the way that it was going, as a fish that has been turned. */
export function throwBack({ velocity }: Course, from: number, metres: number): void {
  velocity.along = -from * metres * RESPONSE;
}
