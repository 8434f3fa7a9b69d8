// Marks are placed by a texel's `x`, `level` and `arc`. These set them, for the skin and the drawings alike.
import type { Body, Point, Ring, Unit } from '../Body';
import type { Ray } from '../finShape';
import type { FinSlot } from '../types';
import type { Texel } from './Texel';

export const quarterGirth = (ring: Ring): number => Math.hypot(ring.halfDepth, ring.halfWidth) * 1.11;

/** Walks up one ring, measuring as it goes: call the result with each unit in turn, from the belly. */
export function climbRing(body: Body, ring: Ring): (texel: Texel, unit: Unit) => void {
  const here = body.place(ring, body.unitAt(-1), { x: 0, y: 0, z: 0 });
  const span = body.reach * 1.02;
  let arc = -quarterGirth(ring);
  return (texel, unit) => {
    const { y, z } = here;
    body.place(ring, unit, here);
    arc += Math.hypot(here.y - y, here.z - z);
    texel.x = ring.x;
    texel.y = here.y;
    texel.z = here.z;
    // The rings of a ray's disc differ too much in girth for arcs to line up, so it is painted in plan view.
    texel.arc = body.form.wings ? (unit.level < 0 ? -1 : 1) * (span - here.z) : arc;
    texel.level = body.form.wings ? texel.arc / span : unit.level;
    texel.levelSpan = body.form.wings ? span : ring.halfDepth;
  };
}

export function locateOnFin(texel: Texel, slot: FinSlot, ray: Ray, along: number): Point {
  const point = ray.at(along);
  texel.x = slot === 'tail' ? point.y + 50 : point.x;
  texel.arc = along * ray.length;
  texel.level = along;
  texel.levelSpan = ray.length;
  return point;
}
