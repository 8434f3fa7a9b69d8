import { Vector3 } from 'three';
import { bearing, distance, pointFrom } from '@/game/space/body';
import { obstaclesNear } from '@/game/space/nearby';
import { wrapAngle } from '@/maths/scalar';
import type { Obstacle, Point, Water } from '@/waters/types';

const middle = new Vector3();

/**
 * Moves a point of the backbone `berth` metres clear of a rock, and then out of the rock's shadow as seen from the point
 * `ahead` of it. It takes the nearer way out, so a body that moves in small steps slides round the rock and never across it.
 */
export function steerRound(point: Point, ahead: Point, rock: Obstacle, berth: number): void {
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

/** Steers round whatever the link from `ahead` to `point` does not pass over, but for an altar, which needs a wider berth. */
export function steerRoundObstacles(point: Vector3, ahead: Vector3, water: Water, berth: number): void {
  const near = obstaclesNear(middle.lerpVectors(point, ahead, 0.5), water);
  for (const rock of near) {
    if (rock !== water.altar && Math.min(point.y, ahead.y) < rock.height + berth)
      steerRound(point, ahead, rock, berth);
  }
}
