import { type PerspectiveCamera, Vector3 } from 'three';
import type { TankLeviathan } from '@/render/actors/leviathan/tank/TankLeviathan';
import type { TankFish } from './TankFish';

/** A finger may miss a small fish by this much, in clip space. */
const PICK_SLACK = 0.035;
/** How far from its backbone the Leviathan can be touched, in hundredths of its length. */
const LEVIATHAN_GIRTH = 9;
/** What each unit of distance from the glass counts for, where a miss by half the fish's length counts for 1. */
const DEPTH_COST = 0.04;

const seen = new Vector3();

function touchesLeviathan(
  { spine }: TankLeviathan,
  x: number,
  y: number,
  camera: PerspectiveCamera,
): boolean {
  const girth = LEVIATHAN_GIRTH * spine.uniforms.uUnit.value * camera.projectionMatrix.elements[5];
  return [spine.snout, ...spine.joints].some((joint) => {
    seen.copy(joint).project(camera);
    return Math.hypot((seen.x - x) * camera.aspect, seen.y - y) < girth / (camera.position.z - joint.z);
  });
}

/** The key of the fish under a point given in the camera's clip space: of those that it touches, the nearest to its middle. */
export function pickFish(
  { entries, leviathan }: TankFish,
  x: number,
  y: number,
  camera: PerspectiveCamera,
): string | null {
  const focal = camera.projectionMatrix.elements[5];
  let best: string | null = null;
  let bestZ = -Infinity;
  let nearest = Infinity;
  for (const { resident, swimmer, body } of entries) {
    if (body.status !== 'ready' || swimmer.z > camera.position.z) continue;
    // It is last in the list, and hides only what is beyond the whole of it.
    if (body === leviathan) {
      const hides = leviathan.spine.joints.every(({ z }) => z > bestZ);
      return hides && touchesLeviathan(leviathan, x, y, camera) ? resident.key : best;
    }
    const halfLength = (swimmer.radius * focal) / (camera.position.z - swimmer.z);
    const sideOn = 0.3 + 0.7 * Math.abs(Math.sin(swimmer.heading));
    seen.copy(body.position).project(camera);
    const across = ((seen.x - x) * camera.aspect) / (halfLength * sideOn + PICK_SLACK);
    const miss = Math.hypot(across, (seen.y - y) / (halfLength * 0.42 + PICK_SLACK));
    // A fish far off in the blue must not take a tap that is meant for one in front of it.
    const rank = miss - DEPTH_COST * swimmer.z;
    if (miss < 1 && rank < nearest) [nearest, best, bestZ] = [rank, resident.key, swimmer.z];
  }
  return best;
}
