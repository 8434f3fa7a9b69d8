import { type Matrix4, Vector3 } from 'three';
import type { KeyPose } from './motion/keyPose';

export type Action =
  | 'hero'
  | 'idle'
  | 'wading'
  | 'mantling'
  | 'sculling'
  | 'windUp'
  | 'cast'
  | 'waiting'
  | 'strike'
  | 'cranking'
  | 'bracing'
  | 'recoil'
  | 'lifting'
  | 'watching'
  | 'revering';

/** Where she is on the route up an altar's stack (altar/route.ts). */
export interface ClimbCue {
  moment: number;
  downward: boolean;
  /** From the face's frame to the world. */
  rock: Matrix4;
  /** 1 if the rock lies to the skiff's starboard, and -1 if to port. */
  side: number;
}

/** All that the heroine is told. Her owner keeps one and changes it each frame. */
export interface HeroineCue {
  /** `hero` is Landing's pose. Timed actions (cast, strike, recoil) run from the moment this changes. */
  action: Action;
  /** Mantling: 0 on the bed to 1 standing aboard, run backward to step down. Wind-up: how far the cast is charged. */
  progress: number;
  /** The world point between her feet, on the bed or the skiff's floor. In a mantle it moves from one to the other. */
  position: Vector3;
  heading: number;
  /** The skiff's world matrix while she is aboard, mantling or climbing. */
  deck: Matrix4 | null;
  /** The skiff's world matrix wherever she is, for the oar to rest in. Null where there is no skiff. */
  skiff: Matrix4 | null;
  /** It is laid over the action, and her position follows the route. */
  climb: ClimbCue | null;
  /** It is laid over all else, by `keyWeight` from 0 to 1. The owner eases the weight, and keeps the pose until that is 0. */
  keyPose: KeyPose | null;
  keyWeight: number;
  /** Metres a second. */
  speed: number;
  /** From 0 to 1: bends the rod, straightens the line and strains her. */
  tension: number;
  /** From 0, for a minnow or no fish, to 1, for a giant: how hard she has to work. */
  heft: number;
  /** The level way in the world that she throws her weight, or no length. */
  lean: Vector3;
  /** From 0 to 1, as her sanity fails. */
  fear: number;
  /** In a fight, the line's belly from 0 to 1, since the rod may be bent while the line is slack. Null leaves it to `tension`. */
  slack: number | null;
  /** The lure or the fish's mouth, in the world. Null hangs the lure from the rod's tip. */
  lineEnd: Vector3 | null;
  /** False while the line's end is not the lure: it goes on under water, or into a fish. */
  showsLure: boolean;
  lookAt: Vector3 | null;
  /** From 0 to 1 moves the catch's gold light along the line, from hook to tip. Negative is off. */
  pulse: number;
  /** 0 on the lake; 1 on Landing, where she is darker and rim-lit. */
  backlight: number;
  /** Reduced motion: no idle sway, wind or hum. */
  still: boolean;
}

export const createCue = (): HeroineCue => ({
  action: 'idle',
  progress: 0,
  position: new Vector3(0, -0.6, 0),
  heading: 0,
  deck: null,
  skiff: null,
  climb: null,
  keyPose: null,
  keyWeight: 0,
  speed: 0,
  tension: 0,
  heft: 0.5,
  lean: new Vector3(),
  fear: 0,
  slack: null,
  lineEnd: null,
  showsLure: true,
  lookAt: null,
  pulse: -1,
  backlight: 0,
  still: false,
});
