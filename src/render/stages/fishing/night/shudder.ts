import type { Object3D } from 'three';
import type { Knocking } from '@/game/night/types';

/** A blow from below lifts the hull by `lift` metres and rolls it by `roll` radians. It rings at `pace` radians a second. */
const BLOW = { lift: 0.05, roll: 0.075, pace: 15, dies: 4.5 };

/** Shakes a skiff that has just been floated. `strength` is from 0 to 1. */
export function shudder(skiff: Object3D, knocking: Knocking | null, strength: number): void {
  if (!knocking) return;
  const { time, side } = knocking;
  const ringing = strength * Math.exp(-BLOW.dies * time) * Math.sin(BLOW.pace * time);
  skiff.position.y += BLOW.lift * ringing;
  skiff.rotation.z += BLOW.roll * side * ringing;
  skiff.updateMatrixWorld();
}
