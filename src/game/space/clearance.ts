import { clamp } from '@/maths/scalar';
import { BOUNDS } from '@/waters/measures';
import type { Dock, Point, Pose, Water } from '@/waters/types';
import { distance, pointFrom } from './body';
import { obstaclesNear } from './nearby';

/** The hull as a row of circles: metres ahead of where she stands, and radius. */
const HULL = [
  { ahead: 1.4, radius: 0.6 },
  { ahead: 0.3, radius: 0.75 },
  { ahead: -0.8, radius: 0.7 },
];

const probe: Point = { x: 0, z: 0 };
const nearest: Point = { x: 0, z: 0 };

function keepFrom(point: Point, centre: Point, gap: number): void {
  const dx = point.x - centre.x;
  const dz = point.z - centre.z;
  if (dx * dx + dz * dz >= gap * gap) return;
  const apart = distance(point, centre);
  point.x = centre.x + (apart > 0 ? (dx / apart) * gap : gap);
  point.z = centre.z + (apart > 0 ? (dz / apart) * gap : 0);
}

/** The point of the dock that is nearest to `point`. It holds until the next call. */
export function nearestOnDock({ x, width, fromZ, toZ }: Dock, point: Point): Point {
  nearest.x = clamp(point.x, x - width / 2, x + width / 2);
  nearest.z = clamp(point.z, fromZ, toZ);
  return nearest;
}

function keepFromDock(point: Point, dock: Dock, radius: number): void {
  const edge = nearestOnDock(dock, point);
  const underneath = edge.x === point.x && edge.z === point.z;
  if (underneath) point.x = dock.x + (point.x < dock.x ? -1 : 1) * (dock.width / 2 + radius);
  else keepFrom(point, edge, radius);
}

export function keepInBounds(point: Point): void {
  point.x = clamp(point.x, -BOUNDS, BOUNDS);
  point.z = clamp(point.z, -BOUNDS, BOUNDS);
}

/** Slides a circle out of rocks and trunks. Fish need only this: they swim under the dock. */
export function clearObstacles(point: Point, radius: number, water: Water): void {
  for (const obstacle of obstaclesNear(point, water)) keepFrom(point, obstacle, obstacle.radius + radius);
}

/** Slides a circle out of everything that is solid at the surface. */
export function clearSurface(point: Point, radius: number, water: Water): void {
  clearObstacles(point, radius, water);
  keepFromDock(point, water.dock, radius);
}

export function clearHull(skiff: Pose, water: Water): void {
  const sin = Math.sin(skiff.heading);
  const cos = Math.cos(skiff.heading);
  for (const { ahead, radius } of HULL) {
    const x = (probe.x = skiff.x + sin * ahead);
    const z = (probe.z = skiff.z - cos * ahead);
    clearSurface(probe, radius, water);
    skiff.x += probe.x - x;
    skiff.z += probe.z - z;
  }
  keepInBounds(skiff);
}

export function clearOfHull(point: Point, radius: number, skiff: Pose): void {
  for (const circle of HULL) {
    keepFrom(point, pointFrom(skiff, skiff.heading, circle.ahead, probe), circle.radius + radius);
  }
}

/** Whether a circle here touches nothing solid. */
export function isOpen(point: Point, radius: number, water: Water): boolean {
  probe.x = point.x;
  probe.z = point.z;
  clearSurface(probe, radius, water);
  keepInBounds(probe);
  return probe.x === point.x && probe.z === point.z;
}
