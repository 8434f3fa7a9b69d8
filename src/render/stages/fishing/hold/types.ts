import type { Vector3 } from 'three';
import type { KeyPose } from '@/render/actors/heroine/motion/keyPose';
import type { Placement } from './Placement';

/** What the angler stands on, and the height of still water over her soles. */
export interface Footing {
  isAboard: boolean;
  water: number;
}

/** How a hold is looked at. Angles are in radians. */
export interface Angle {
  /** How far she is turned to her left from facing the eye. */
  facing: number;
  /** How steeply the eye looks down on it. */
  elevation: number;
  /** In degrees, for a wide window. */
  fov: number;
}

/** The angler with one catch. All of it is in her own frame: y is up from her soles, +z ahead and +x to her left. */
export interface Hold {
  fish: Placement;
  pose: Omit<KeyPose, 'mood'>;
  /** What the picture must have in it. */
  seen: Vector3[];
  angle: Angle;
  /** The skiff lies across her, give or take `slack` radians, and heels toward the fish. */
  skiff: { slack: number; heel: number };
}
