import { Vector3 } from 'three';
import { clamp } from '@/maths/scalar';
import type { Point } from './clearance';
import type { Swimmer } from './Swimmer';

/** Two fish give way when closer than this share of their summed lengths, end to end; less, one above the other. */
const ELBOW_ROOM = 0.46;
const GIANT_ROOM = 3.2;
const FLATNESS = { y: 1.7, z: 1.5 };
/** A body is taken for a rod with round ends. In lengths: half of the rod, and how thick the flesh is round it. */
export const BODY = { halfRod: 0.36, girth: 0.12 };
/** Bodies begin to push each other apart at this many times their girth, and at this rate a second. */
const CONTACT = { from: 1.7, stiffness: 8 };
/** A hunter frightens fish under this share of its length, within so many of its lengths, and units, of its head. */
const FRIGHT = { prey: 0.45, lengths: 0.5, units: 1 };

const [axis, otherAxis, between, head] = Array.from({ length: 4 }, () => new Vector3());

const leftOf = ({ x, length }: Swimmer): number => x - ELBOW_ROOM * length;

/** Sweep and prune. The order hardly changes between steps, so an insertion sort keeps it for almost nothing. */
export function makeRoom(leftToRight: Swimmer[]): void {
  for (let next = 1; next < leftToRight.length; next++) {
    const swimmer = leftToRight[next];
    let place = next;
    for (; place > 0 && leftOf(leftToRight[place - 1]) > leftOf(swimmer); place--)
      leftToRight[place] = leftToRight[place - 1];
    leftToRight[place] = swimmer;
  }
  for (let one = 0; one < leftToRight.length; one++) {
    const right = leftToRight[one].x + ELBOW_ROOM * leftToRight[one].length;
    for (let other = one + 1; other < leftToRight.length && leftOf(leftToRight[other]) < right; other++) {
      giveWay(leftToRight[one], leftToRight[other]);
    }
  }
}

/** The smaller fish gives the more way, and mostly up or down, which keeps both side-on to the glass. */
function giveWay(one: Swimmer, other: Swimmer): void {
  const both = one.length + other.length;
  const room = ELBOW_ROOM * both;
  const x = one.x - other.x;
  const y = (one.y - other.y) * FLATNESS.y;
  const z = (one.z - other.z) * FLATNESS.z;
  const squared = x * x + y * y + z * z;
  // End to end, they can touch from as far as the flattening would excuse.
  if (squared < (FLATNESS.z * room) ** 2) pushApart(one, other);
  if (squared > room * room) return;
  const distance = Math.sqrt(squared) || 1;
  const push = (3 * Math.sqrt(both) * (1 - distance / room)) / distance;
  nudge(one, x, y, z, (push * other.length) / both);
  nudge(other, x, y, z, (-push * one.length) / both);
}

/** The shortest way from the other's backbone to this one's, near enough. */
export function gapBetween(one: Swimmer, other: Swimmer): Vector3 {
  axis.set(Math.sin(one.heading), 0, -Math.cos(one.heading));
  otherAxis.set(Math.sin(other.heading), 0, -Math.cos(other.heading));
  between.subVectors(one, other);
  const [reach, otherReach] = [BODY.halfRod * one.length, BODY.halfRod * other.length];
  const alike = axis.dot(otherAxis);
  const first = clamp(-between.dot(axis), -reach, reach);
  const otherAlong = clamp(between.dot(otherAxis) + first * alike, -otherReach, otherReach);
  const along = clamp(otherAlong * alike - between.dot(axis), -reach, reach);
  return between.addScaledVector(axis, along).addScaledVector(otherAxis, -otherAlong);
}

/** Where giving way has not been enough. The lighter fish is moved the more. */
function pushApart(one: Swimmer, other: Swimmer): void {
  const gap = gapBetween(one, other);
  const overlap = CONTACT.from * BODY.girth * (one.length + other.length) - gap.length();
  if (overlap <= 0) return;
  const share = other.length ** 2 / (one.length ** 2 + other.length ** 2);
  gap.setLength(CONTACT.stiffness * overlap);
  one.shove.addScaledVector(gap, share);
  other.shove.addScaledVector(gap, share - 1);
}

/** Small fish burst away from the line of a hunter's path, so a shoal opens before it and closes behind. */
export function partRound(hunter: Swimmer, swimmers: readonly Swimmer[]): void {
  const range = FRIGHT.lengths * hunter.length + FRIGHT.units;
  hunter.snout(head);
  axis.subVectors(head, hunter).normalize();
  for (const prey of swimmers) {
    if (prey.length > FRIGHT.prey * hunter.length || Math.abs(prey.x - head.x) > range) continue;
    const fright = Math.min(2 * (1 - head.distanceTo(prey) / range), 1);
    if (fright <= 0) continue;
    between.subVectors(prey, head).projectOnPlane(axis).normalize();
    prey.wish.lerp(between.multiplyScalar(prey.dash), fright);
    prey.urgency = Math.max(prey.urgency, fright);
  }
}

function nudge({ wish }: Swimmer, x: number, y: number, z: number, push: number): void {
  wish.x += 0.2 * x * push;
  wish.y += y * push;
  wish.z += 0.6 * z * push;
}

/** Every fish parts round the Leviathan's backbone, over or under it. */
export function keepOff(swimmer: Swimmer, backbone: readonly Point[]): void {
  const room = GIANT_ROOM + swimmer.halfHeight;
  for (let joint = 0; joint < backbone.length; joint += 3) {
    const x = swimmer.x - backbone[joint].x;
    const y = swimmer.y - backbone[joint].y;
    const z = swimmer.z - backbone[joint].z;
    const distance = Math.sqrt(x * x + y * y + z * z) || 1;
    if (distance < room) nudge(swimmer, x, y, z, (4 * (1 - distance / room)) / distance);
  }
}

/** How far a fish reaches into the water that an inspected one has to itself: all from a length behind it to the glass. */
const trespass = (swimmer: Swimmer, called: Swimmer): number =>
  swimmer.z + swimmer.radius - (called.z - called.length);

export const intrudes = (swimmer: Swimmer, called: Swimmer): boolean => trespass(swimmer, called) > 0;

/** It backs off a little farther than it must, so that it does not come and go at the edge. */
export function keepBehind(swimmer: Swimmer, called: Swimmer): void {
  swimmer.wish.z -= clamp(trespass(swimmer, called) + 2, 0, 3) * swimmer.route.loop.pace;
}
