import { bearing, distance, pointFrom } from '@/game/body';
import { wrapAngle } from '@/maths/scalar';
import type { Obstacle, Point } from '@/waters/types';

/**
 * Moves a point of the backbone `berth` metres clear of a rock, and then out of the rock's shadow as seen from the point
 * `ahead` of it. It takes the nearer way out, so a body that moves in small steps slides round the rock and never across it.
 */
export function skirt(point: Point, ahead: Point, rock: Obstacle, berth: number): void {
  const radius = rock.radius + berth;
  if (distance(rock, point) < radius) pointFrom(rock, bearing(rock, point), radius, point);
  const range = distance(ahead, rock);
  const link = distance(ahead, point);
  const shadow = Math.asin(Math.min(radius / range, 1));
  const toRock = bearing(ahead, rock);
  const off = wrapAngle(bearing(ahead, point) - toRock);
  if (Math.abs(off) < shadow && link > range * Math.cos(shadow))
    pointFrom(ahead, toRock + (off < 0 ? -shadow : shadow), link, point);
}
