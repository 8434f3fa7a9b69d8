import type { Box3 } from 'three/src/math/Box3.js';
import type { Body } from '@/anatomy/Body';
import { postureOf } from '@/anatomy/posture';
import type { Form } from '@/anatomy/types';
import type { FishShape } from '../types';

/** Radians to the body unit at a full bend, as in glsl/fish.vert.glsl. */
const CURVATURE = 0.015;
/** A hook sits this share of the way along the jaw's rim. */
const HOOK_HOLD = 0.55;
/** The tips of its lower fins may brush the bed. */
const FINS_KEPT_CLEAR = 0.85;

/** The share of a full bend that it can make. */
export const supplenessOf = ({ posture, wings }: Form): number => (posture || wings ? 0.2 : 1);

export function shapeOf(
  body: Body,
  bounds: Box3,
  [x, y]: readonly [number, number],
  extent: number,
): FishShape {
  const { form } = body;
  const { flatfish, wings, posture, profile } = form;
  const mouth = postureOf(posture).curl(body.jawRim(HOOK_HOLD, false));
  const back = posture ? bounds.max.y : Math.max(...profile.map(([along]) => body.back(along)));
  const belly = Math.min(...profile.map(([along]) => body.belly(along)));
  const below = wings ? y - belly : Math.max(y - belly, (posture ? 1 : FINS_KEPT_CLEAR) * (y - bounds.min.y));
  return {
    mouth: { ahead: (x - mouth.x) / extent, up: flatfish ? 0 : (mouth.y - y) / extent },
    aft: (bounds.max.x - x) / extent,
    below: (flatfish ? body.reach : below) / extent,
    above: (flatfish ? body.reach : back - y) / extent,
    arc: CURVATURE * (x - mouth.x) * (flatfish ? 0.3 : supplenessOf(form)),
    bearing: flatfish || wings ? 'flat' : posture ? 'upright' : 'level',
  };
}
