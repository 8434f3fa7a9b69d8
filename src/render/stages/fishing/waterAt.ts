import { type Camera, Plane, Raycaster, Vector2, Vector3 } from 'three';
import type { Size } from '@/maths/box';
import type { Point } from '@/waters/types';

const SURFACE = new Plane(new Vector3(0, 1, 0));

/** The still water under a point of a canvas of this size, or null where there is only sky. */
export function waterAt(camera: Camera, size: Size, x: number, y: number): Point | null {
  const caster = new Raycaster();
  caster.setFromCamera(new Vector2((2 * x) / size.width - 1, 1 - (2 * y) / size.height), camera);
  return caster.ray.intersectPlane(SURFACE, new Vector3());
}
