import type { Object3D, PerspectiveCamera } from 'three';
import type { Session } from '@/play/Session';

/** A part of one water that answers to the game. It is updated after the camera is placed, and may move it. */
export interface Feature {
  readonly root: Object3D;
  update(session: Session, camera: PerspectiveCamera, seconds: number, still: boolean): void;
  dispose(): void;
}
