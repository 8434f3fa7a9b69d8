import { Vector2, Vector3 } from 'three';
import { TAU } from '@/maths/scalar';
import { addSheet, type Paint, type SceneryBuilder, type Shape } from './sheets';

export const point = (x: number, y: number, z: number): Vector3 => new Vector3(x, y, z);

/** `steps` + 1 points of a curve, whose share runs from 0 to 1. */
export const trace = (steps: number, curve: (share: number) => Vector3): Vector3[] =>
  Array.from({ length: steps + 1 }, (_, step) => curve(step / steps));

interface Sweep {
  path: readonly Vector3[];
  sides: number;
  /** Writes the outline, anticlockwise in `u`, at the share `v` of the path. Its y starts out as near `up` as it can. */
  section: (out: Vector2, u: number, v: number) => void;
  up?: Vector3;
  capped?: boolean;
  touchUp?: Shape;
}

const UP = point(0, 1, 0);
const NORTH = point(0, 0, -1);
const END_GRAIN_SHADE = 0.8;
const outline = new Vector2();

function framesAlong(path: readonly Vector3[], firstUp = UP): { side: Vector3; up: Vector3; run: number }[] {
  let up = firstUp;
  let run = 0;
  return path.map((at, index) => {
    const before = path[Math.max(index - 1, 0)];
    const ahead = path[Math.min(index + 1, path.length - 1)].clone().sub(before).normalize();
    const side = (Math.abs(up.dot(ahead)) > 0.99 ? NORTH : up).clone().cross(ahead).normalize();
    up = ahead.cross(side);
    run += at.distanceTo(before);
    return { side, up, run };
  });
}

/** Draws an outline along a path, with the grain running the same way. */
export function sweep(
  builder: SceneryBuilder,
  paint: Paint,
  { path, sides, section, up, capped, touchUp }: Sweep,
): void {
  const frames = framesAlong(path, up);
  const rows = path.length - 1;
  // No two pieces are cut from the same place in the tree.
  const offcut = path[0].x * 7.3 + path[0].y * 11.9 + path[0].z * 5.1;
  section(outline, 0, 0);
  const girth = outline.length() * 5;

  const wall: Shape = (vertex, u, v) => {
    const row = Math.round(v * rows);
    const frame = frames[row];
    section(outline, u, v);
    vertex.at.copy(path[row]).addScaledVector(frame.side, outline.x).addScaledVector(frame.up, outline.y);
    vertex.grain.set(frame.run + 3 * offcut, u * girth + offcut);
    touchUp?.(vertex, u, v);
  };
  addSheet(builder, sides, rows, paint, wall);
  for (const end of capped ? [0, 1] : []) {
    addSheet(builder, sides, 1, paint, (vertex, u, v) => {
      wall(vertex, u, end);
      if (v === end) vertex.at.copy(path[end * rows]);
      vertex.colour.multiplyScalar(END_GRAIN_SHADE);
    });
  }
}

interface Tube extends Omit<Sweep, 'section' | 'sides'> {
  radius: number | ((v: number, u: number) => number);
  sides?: number;
}

export function tube(builder: SceneryBuilder, paint: Paint, { radius, sides = 6, ...rest }: Tube): void {
  const section: Sweep['section'] = (out, u, v) => {
    out.set(Math.cos(u * TAU), Math.sin(u * TAU));
    out.multiplyScalar(typeof radius === 'number' ? radius : radius(v, u % 1));
  };
  sweep(builder, paint, { ...rest, sides, section });
}

interface Beam extends Omit<Sweep, 'section' | 'sides'> {
  width: number;
  thickness: number;
}

const BEVEL = 0.16;
/** For each corner of a bevelled rectangle: its signs, and whether the bevel takes from x or from y. */
const CORNERS = Array.from({ length: 8 }, (_, index) => ({
  x: index < 2 || index > 5 ? 1 : -1,
  y: index < 4 ? 1 : -1,
  cutsX: index % 4 === 1 || index % 4 === 2,
}));

/** Sawn timber or dressed stone, with worn edges that catch the light. */
export function beam(builder: SceneryBuilder, paint: Paint, { width, thickness, ...rest }: Beam): void {
  const bevel = BEVEL * Math.min(width, thickness);
  const section: Sweep['section'] = (out, u) => {
    const { x, y, cutsX } = CORNERS[Math.round(u * CORNERS.length) % CORNERS.length];
    out.set(x * (width / 2 - (cutsX ? bevel : 0)), y * (thickness / 2 - (cutsX ? 0 : bevel)));
  };
  sweep(builder, paint, { capped: true, ...rest, sides: CORNERS.length, section });
}

export type Profile = readonly (readonly [radius: number, y: number])[];

/** Turns a profile, listed from the bottom up, about the vertical through `foot`. */
export function turned(
  builder: SceneryBuilder,
  paint: Paint,
  { foot, profile, sides, touchUp }: { foot: Vector3; profile: Profile; sides: number; touchUp?: Shape },
): void {
  addSheet(builder, sides, profile.length - 1, paint, (vertex, u, v) => {
    const [radius, y] = profile[Math.round(v * (profile.length - 1))];
    vertex.at.set(radius * Math.cos(u * TAU), y, -radius * Math.sin(u * TAU)).add(foot);
    vertex.grain.set(y, u * TAU * radius);
    touchUp?.(vertex, u, v);
  });
}
