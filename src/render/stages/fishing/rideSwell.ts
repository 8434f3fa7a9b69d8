import type { Object3D } from 'three';
import type { Swell } from '@/render/environment/surface/Swell';
import { SKIFF } from '@/waters/measures';

/** Lifts the floating skiff over the Leviathan's swell, of which the rules know nothing. */
export function rideSwell(hull: Object3D, heading: number, swell: Swell, still: boolean): void {
  const { x, z } = hull.position;
  const aheadX = Math.sin(heading) * SKIFF.stern;
  const aheadZ = -Math.cos(heading) * SKIFF.stern;
  const bow = swell.heightAt(x + aheadX, z + aheadZ);
  const stern = swell.heightAt(x - aheadX, z - aheadZ);
  hull.position.y += Math.max((bow + stern) / 2, swell.heightAt(x, z));
  if (!still) hull.rotation.x += Math.atan2(bow - stern, 2 * SKIFF.stern);
  hull.updateMatrixWorld();
}
