import type { Point } from './clearance';
import type { Swimmer } from './Swimmer';

/** Two fish give way when closer than this share of their summed lengths, end to end; less, one above the other. */
const ELBOW_ROOM = 0.46;
const GIANT_ROOM = 3.2;
const FLATNESS = { y: 1.7, z: 1.5 };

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
  if (squared > room * room) return;
  const distance = Math.sqrt(squared) || 1;
  const push = (3 * Math.sqrt(both) * (1 - distance / room)) / distance;
  nudge(one, x, y, z, (push * other.length) / both);
  nudge(other, x, y, z, (-push * one.length) / both);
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

/** Leaves the water between the called fish and the glass empty. */
export function keepBehind(swimmer: Swimmer, called: Swimmer): void {
  const ahead = swimmer.z + swimmer.radius - (called.z - called.length);
  if (ahead > 0) swimmer.wish.z -= Math.min(ahead, 1.5) * swimmer.route.pace;
}
