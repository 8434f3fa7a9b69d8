/**
 * The face's frame, in metres, which is the angler's own as she faces the rock: its origin is on still water at the edge of the stack,
 * +z runs into the rock and +x to her left.
 */
import { type Matrix4, Vector3 } from 'three';
import { STACK } from '@/waters/altars';
import type { Altar } from '@/waters/types';

/** The marked face is a plane that leans back. */
const FACE = { setBack: 0.05, lean: 0.1 };

export const faceAt = (y: number): number => FACE.setBack + FACE.lean * y;

export const TOP = STACK.height;
/** The z at which the face meets the top. */
export const LIP = faceAt(TOP);
export const FLAME = new Vector3(0, TOP + 2.15, 3);

/** From the face's frame to the world. */
export const faceFrame = ({ x, z, radius, face }: Altar, out: Matrix4): Matrix4 =>
  out.makeRotationY(-face).setPosition(x + radius * Math.sin(face), 0, z - radius * Math.cos(face));

/** Moves a point that is within `clearance` of the rock out through the face or the top, whichever is nearer. */
export function keepOffRock(point: Vector3, clearance: number): Vector3 {
  const behindFace = point.z - faceAt(point.y) + clearance;
  const underTop = TOP - point.y + clearance;
  if (behindFace <= 0 || underTop <= 0) return point;
  return behindFace < underTop ? point.setZ(point.z - behindFace) : point.setY(point.y + underTop);
}
