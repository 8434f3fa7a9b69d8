import type { Vector3 } from 'three';

/** What the world below is told each frame. Points are in world coordinates. */
export interface UnderwaterFrame {
  /** Seconds, on the clock that the waves follow. */
  time: number;
  /** What the eye is adapted to and focused on: the lure, as a rule. Its depth chooses the look. */
  focus: Vector3;
  lantern: Vector3;
  /** 0 is dark, and 1 is its usual light. */
  lanternStrength: number;
  /** Scenery nearer than this along the view gets out of the way, and is whole again by 1.22 times as far. 0 clears nothing. */
  clear: number;
  /** Scales the water's murk, for an eye that must see farther than the look allows. Without it, 1. */
  thinning?: number;
  /** The height at which the surface is drawn, flat. Without it, that of the swell over the eye. */
  surface?: number;
  /** From 0 to 1. */
  dread: number;
  /** Of the buffer that is drawn to, in its own pixels. */
  width: number;
  height: number;
  /** Reduced motion: nothing streaks, and the moon takes its place at once. */
  still: boolean;
}
