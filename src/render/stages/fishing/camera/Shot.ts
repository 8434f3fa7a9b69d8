import type { Vector3 } from 'three';
import { approach, damp } from '@/maths/scalar';
import type { LakeView } from '@/play/view/LakeView';
import type { LeviathanSubject } from '@/render/actors/leviathan/lake/Encounter';
import type { Altar } from '@/waters/types';
import type { CameraPose } from './CameraPose';

export interface AltarSubject {
  altar: Altar;
  /** In seconds. */
  sinceWaking: number;
}

/** A catch in the angler's hands: where to see it from, and the point to swing round on the way. */
export interface HoldSubject {
  pose: CameraPose;
  pivot: Vector3;
  isWanted: boolean;
}

/** What there is to frame, where it is drawn in this frame. */
export interface Subjects {
  angler: Vector3;
  hook: Vector3;
  hold?: HoldSubject;
  leviathan?: LeviathanSubject;
  stack?: AltarSubject;
}

/** All that a shot may read. */
export interface ShotContext extends Subjects {
  view: LakeView;
  aspect: number;
  seconds: number;
  /** Reduced motion: a shot may cut, and must not glide. */
  still: boolean;
}

/** One way of framing the game. It works out a pose, and never touches the camera. */
export interface Shot {
  /** Asked in each frame that shows it. With `isCut` it starts afresh, and eases from nothing. */
  pose(context: ShotContext, isCut: boolean): CameraPose;
}

/** Moves a shot's weight toward its goal of 0 or 1. Given infinite seconds, it arrives. */
export type Fade = (weight: number, goal: number, seconds: number) => number;

export const CUT: Fade = (_weight, goal) => goal;

export const fadeOver =
  (duration: number): Fade =>
  (weight, goal, seconds) =>
    approach(weight, goal, seconds / duration);

/** Closes on the goal at `rate` a second. */
export const fadeAt =
  (rate: number): Fade =>
  (weight, goal, seconds) =>
    damp(weight, goal, rate, seconds);

export interface ShotRequest {
  isWanted: boolean;
  fade: Fade;
}

/** A shot that takes the picture over for a time, and then hands it back. */
export interface OverlayShot extends Shot {
  /** Asked in every frame. `beneath` is the picture without it, and `isShown` says whether the last frame had any of it. */
  request(context: ShotContext, beneath: CameraPose, isShown: boolean): ShotRequest;
  /** Moves `picture` a share of the way to `pose`, where a straight line will not do. */
  blend?(picture: CameraPose, pose: CameraPose, share: number): void;
}
