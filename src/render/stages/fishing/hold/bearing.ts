import { Vector3 } from 'three';
import { samples } from '@/maths/curves';
import { TAU, wrapAngle } from '@/maths/scalar';
import { clearOfHull, clearSurface } from '@/game/space/clearance';
import type { World } from '@/game/world';
import { AXIS } from '@/render/actors/heroine/rig/measures';
import { SKIFF } from '@/waters/measures';
import type { Hold } from './types';

const CHOICES = 24;
/** Metres kept clear round the line of sight, and round the fish and the hull. */
const ROOM = { sight: 0.6, fish: 0.15, hull: 0.35 };

/** Radians to her left that the skiff must come round, from this yaw, to lie across an angler of that one. */
export function skiffTurnFor(skiffYaw: number, anglerYaw: number, slack: number): number {
  // Either side will do, so it is never more than a quarter turn.
  const turn = wrapAngle(2 * (anglerYaw + Math.PI / 2 - skiffYaw)) / 2;
  return Math.sign(turn) * Math.max(Math.abs(turn) - slack, 0);
}

/**
 * The heading along which a hold is seen: toward the moon, or as nearly as leaves room for the eye, the fish and the
 * turned skiff. `eyes` are where the picture will be taken from, as if it looked north.
 */
export function bearingFor({ angler, skiff, water }: World, hold: Hold, eyes: Vector3[]): number {
  const isAboard = angler.stance === 'aboard';
  const { facing } = hold.angle;
  const sights = eyes.flatMap((eye) =>
    samples(Math.ceil(2 * eye.z), (share) => eye.clone().multiplyScalar(0.25 + 0.8 * share)),
  );
  const fish = hold.fish.skin.filter((_, index) => index % 37 === 0);

  function isBlocked(offset: Vector3, yaw: number, room: number): boolean {
    const place = offset.clone().applyAxisAngle(AXIS.y, yaw).add({ x: angler.x, y: 0, z: angler.z });
    const cleared = place.clone();
    clearSurface(cleared, room, water);
    if (!isAboard) clearOfHull(cleared, room, skiff);
    return !cleared.equals(place);
  }

  function countBlocked(bearing: number): number {
    const yaw = facing - bearing;
    const hullYaw = skiffTurnFor(-skiff.heading, yaw, hold.skiff.slack) - skiff.heading;
    const hull = isAboard ? [-SKIFF.bow + ROOM.hull, -1, 0.6, SKIFF.stern - ROOM.hull] : [];
    const blocked = [
      ...sights.filter((sight) => isBlocked(sight, -bearing, ROOM.sight)),
      ...fish.filter((each) => isBlocked(each, yaw, ROOM.fish)),
      ...hull.filter((z) => isBlocked(new Vector3(0, 0, z), hullYaw, ROOM.hull)),
    ];
    return blocked.length;
  }

  let best = { bearing: 0, blocked: Infinity };
  for (let choice = 0; choice < CHOICES && best.blocked > 0; choice++) {
    const bearing = (-1) ** choice * Math.ceil(choice / 2) * (TAU / CHOICES);
    const blocked = countBlocked(bearing);
    if (blocked < best.blocked) best = { bearing, blocked };
  }
  return best.bearing;
}
