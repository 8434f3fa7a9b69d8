import type { Vector3 } from 'three';
import { ease, lerp, smoothstep } from '@/maths/scalar';
import { STOPS, type Stop } from '@/play/stores/landingScroll';
import { LURE, type Point } from './shots';

/** The way between two stops, and how much of it has been gone. */
export interface Leg {
  from: Stop;
  to: Stop;
  share: number;
}

/** From the shallows the way leads out over the brink, and only then down. */
const OVER_THE_BRINK = { outBy: 0.7, downFrom: 0.25 };

export function legAt(journey: number): Leg {
  const index = Math.min(Math.floor(journey), STOPS.length - 2);
  return { from: STOPS[index], to: STOPS[index + 1], share: journey - index };
}

export function travel(from: Point, to: Point, leg: Leg, out: Vector3): Vector3 {
  const [along, down] =
    leg.from === 'shallows'
      ? [smoothstep(0, OVER_THE_BRINK.outBy, leg.share), smoothstep(OVER_THE_BRINK.downFrom, 1, leg.share)]
      : [ease(leg.share), ease(leg.share)];
  return out.set(lerp(from[0], to[0], along), lerp(from[1], to[1], down), lerp(from[2], to[2], along));
}

export function lureAt(journey: number, out: Vector3): Vector3 {
  const leg = legAt(journey);
  return travel(LURE[leg.from], LURE[leg.to], leg, out);
}
