import { clamp, lerp } from '@/maths/scalar';
import type { DeerBank, Point, Pose, Stand } from '@/waters/types';
import { advance, bearing, distance, pointFrom } from '../space/body';

/** Evenly spaced points from a deer's stand to a thicket. A deer never leaves its tracks, and so never leaves dry ground. */
export interface Track {
  points: Point[];
  /** From each point to the next. */
  headings: number[];
  length: number;
}

/** Metres: straight back from the water, then past the middle of the point, and past the middle of the arm. */
const COURSE = { inland: 3, joins: 1.5, thicket: 1.5 };
/** The share of their spread along the shore that the deer keep as they run. */
const LANES = 0.3;
const SPACING = 0.2;
const SAMPLES = 600;

const from = (start: Point, heading: number, metres: number): Point =>
  pointFrom(start, heading, metres, { x: 0, z: 0 });

export const standOn = ({ islets: [point] }: DeerBank, [toward, metres, heading]: Stand): Pose => ({
  ...from(point, toward, metres),
  heading,
});

export const thicketsOf = ({ islets: [point, ...arms] }: DeerBank): Point[] =>
  arms.map((arm) => from(arm, bearing(point, arm), COURSE.thicket));

function bezier(controls: Point[], share: number): Point {
  if (controls.length === 1) return controls[0];
  const between = controls.slice(1).map(({ x, z }, index) => ({
    x: lerp(controls[index].x, x, share),
    z: lerp(controls[index].z, z, share),
  }));
  return bezier(between, share);
}

function trackThrough(controls: Point[]): Track {
  const points = [controls[0]];
  for (let sample = 1; sample <= SAMPLES; sample++) {
    const [last, next] = [points[points.length - 1], bezier(controls, sample / SAMPLES)];
    if (distance(last, next) >= SPACING) points.push(from(last, bearing(last, next), SPACING));
  }
  const headings = points.slice(1).map((next, index) => bearing(points[index], next));
  return { points, headings, length: (points.length - 1) * SPACING };
}

/** One track to each of the bank's thickets. */
export function tracksFrom(stand: Pose, bank: DeerBank): Track[] {
  const [point] = bank.islets;
  const inland = from(stand, stand.heading, -COURSE.inland);
  return thicketsOf(bank).map((lair) => {
    const axis = bearing(point, lair);
    const lane = LANES * distance(point, stand) * Math.sin(bearing(point, stand) - axis);
    const joins = from(point, axis, COURSE.joins);
    for (const each of [joins, lair]) advance(each, axis + Math.PI / 2, lane);
    return trackThrough([stand, inland, joins, lair]);
  });
}

/** Writes the place `metres` along a track into `out`, and returns the track's heading there. */
export function placeOn({ points, headings }: Track, metres: number, out: Point): number {
  const index = clamp(Math.floor(metres / SPACING), 0, points.length - 2);
  const share = metres / SPACING - index;
  out.x = lerp(points[index].x, points[index + 1].x, share);
  out.z = lerp(points[index].z, points[index + 1].z, share);
  return headings[index];
}
