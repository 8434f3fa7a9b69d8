import { type Object3D, PerspectiveCamera, Quaternion, Vector3 } from 'three';
import { clamp, damp } from '@/maths/scalar';
import { FishCrowd } from '@/render/fish/FishCrowd';
import type { FishBody, FishLook } from '@/render/fish/types';
import type { Quality } from '@/render/quality';
import { attitudeOf } from './Residents';
import type { Swimmer } from './swim/Swimmer';
import { TANK_MEDIUM } from './tankMaterial';

export const ORBIT = { nearest: 0.35, farthest: 1.6 };

const UP = new Vector3(0, 1, 0);
/** Snout to the left and a little toward the viewer, who looks slightly down on it. */
const OPENING_VIEW = new Vector3(-1, 0.16, -0.22).normalize();
/** A ray or a flatfish is met from above, where its shape is. */
const OPENING_VIEW_FROM_ABOVE = new Vector3(-1, 1.3, -0.3).normalize();
const IDLE_EFFORT = 0.45;

const presented = new Quaternion();

/**
 * The inspected fish, at the finest detail. The controls orbit `viewer` round an imagined fish, and the real one is
 * turned to look the same from the glass: so the view never ends up inside a rock or behind the planting.
 */
export class Portrait {
  readonly viewer = new PerspectiveCamera();
  readonly root: Object3D;
  swimmer: Swimmer | null = null;
  private readonly crowd: FishCrowd;
  private body: FishBody | null = null;
  /** From 0 as it swims to 1 as it is presented. */
  private poise = 0;

  constructor(quality: Quality) {
    this.crowd = new FishCrowd({ capacity: 1, detail: 'near', medium: TANK_MEDIUM, quality });
    this.root = this.crowd.root;
  }

  get isReady(): boolean {
    return this.body?.status === 'ready';
  }

  get magnification(): number {
    return 1 / this.viewer.position.length();
  }

  show(look: FishLook | null, isFlat: boolean): void {
    if (this.body) this.crowd.remove(this.body);
    this.body = look && this.crowd.add(look);
    this.poise = 0;
    this.viewer.position.copy(isFlat ? OPENING_VIEW_FROM_ABOVE : OPENING_VIEW);
  }

  turn(radians: number): void {
    this.viewer.position.applyAxisAngle(UP, radians);
  }

  zoom(factor: number): void {
    const { position } = this.viewer;
    position.setLength(clamp(position.length() / factor, ORBIT.nearest, ORBIT.farthest));
  }

  /** `standIn` is its coarser body, which holds the same pose until the fine one is ready. */
  update(standIn: FishBody | undefined, seconds: number, still: boolean): void {
    const { swimmer, body } = this;
    if (swimmer && body && standIn) {
      this.poise = still ? 1 : damp(this.poise, 1, 2.5, seconds);
      this.viewer.lookAt(0, 0, 0);
      attitudeOf(swimmer, body.quaternion);
      body.quaternion.slerp(presented.copy(this.viewer.quaternion).invert(), this.poise);
      body.position.set(swimmer.x, swimmer.y, swimmer.z);
      body.length = swimmer.length;
      body.effort = still ? 0 : clamp(swimmer.speed, IDLE_EFFORT, 2);
      standIn.quaternion.copy(body.quaternion);
      standIn.visible = !this.isReady;
    }
    this.crowd.update(still ? 0 : seconds);
  }

  dispose(): void {
    this.crowd.dispose();
  }
}
