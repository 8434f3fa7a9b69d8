import { bedDepthAt } from '@/waters/column';
import type { Point, Water } from '@/waters/types';
import { advance, bearing, pointFrom } from '../space/body';
import { isOpen, keepInBounds } from '../space/clearance';
import { obstaclesNear } from '../space/nearby';
import type { Plane } from './types';

/** Metres that the lure and the fish keep from a rock or a trunk. */
const BERTH = 0.35;
/** Metres to the side at which the ground is sounded, and how much more water makes the starboard side worth taking. */
const SOUNDING = { offsets: [2, 4, 6], margin: 3 };

/** The camera takes the angler's left, unless her right has much more water. */
export function planeThrough(angler: Point, splash: Point, water: Water): Plane {
  const heading = bearing(angler, splash);
  const roomOn = (side: number): number =>
    SOUNDING.offsets.reduce((room, metres) => {
      const spot = pointFrom(splash, heading + (side * Math.PI) / 2, metres, { x: 0, z: 0 });
      return room + (isOpen(spot, BERTH, water) ? bedDepthAt(water, spot.x, spot.z) : 0);
    }, 0);
  const isStarboard = roomOn(1) > roomOn(-1) + SOUNDING.margin;
  return { x: splash.x, z: splash.z, right: isStarboard ? heading : heading + Math.PI };
}

/** Metres to the screen's right of the splash. */
export const alongOf = ({ x, z, right }: Plane, point: Point): number =>
  (point.x - x) * Math.sin(right) - (point.z - z) * Math.cos(right);

/** Metres behind the plane, as the camera sees it. */
export const behindOf = ({ x, z, right }: Plane, point: Point): number =>
  -(point.x - x) * Math.cos(right) - (point.z - z) * Math.sin(right);

/** Writes a point of the plane into `out`. Where a rock or a trunk stands in it, the point goes round the nearer side. */
export function placeOnPlane(plane: Plane, along: number, behind: number, water: Water, out: Point): Point {
  const forward = plane.right - Math.PI / 2;
  advance(pointFrom(plane, plane.right, along, out), forward, behind);
  for (const obstacle of obstaclesNear(out, water)) {
    const room = (obstacle.radius + BERTH) ** 2 - (alongOf(plane, obstacle) - along) ** 2;
    const offset = behindOf(plane, out) - behindOf(plane, obstacle);
    if (offset ** 2 < room) advance(out, forward, (offset > 0 ? 1 : -1) * Math.sqrt(room) - offset);
  }
  keepInBounds(out);
  return out;
}
