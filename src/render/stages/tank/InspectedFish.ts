import { type Object3D, PerspectiveCamera, Quaternion, Vector3 } from 'three';
import { showsCurse } from '@/anatomy/curse';
import { clamp, damp } from '@/maths/scalar';
import { FishCrowd } from '@/render/actors/fish/FishCrowd';
import type { FishBody } from '@/render/actors/fish/types';
import type { Quality } from '@/render/core/quality';
import { poseFromSwimmer, individualOf } from './fishBody';
import type { TankEntry } from './TankFish';
import { TANK_MEDIUM, tankUniforms } from './tankMaterial';

export const ORBIT = { nearest: 0.35, farthest: 1.6 };

const UP = new Vector3(0, 1, 0);
/** Snout to the left and a little toward the viewer. A ray or a flatfish is met from above, where its shape is. */
const OPENING_VIEWS = { side: new Vector3(-1, 0.16, -0.22), above: new Vector3(-1, 1.3, -0.3) };
/** A cursed fish's rags and horns reach beyond its length, so it is shown this much smaller. */
const RAGGED = 0.78;
const IDLE_EFFORT = 0.45;
const EASING = 2.5;
/** How far the other fish fade while one is inspected. */
const VEIL = 0.88;

const presented = new Quaternion();

/**
 * The inspected fish, at the finest detail. The controls orbit `viewer` round an imagined fish, and the real one is
 * turned to look the same from the glass: so the view never ends up inside a rock or behind the planting.
 */
export class InspectedFish {
  readonly viewer = new PerspectiveCamera();
  readonly root: Object3D;
  subject: TankEntry | undefined;
  private readonly crowd: FishCrowd;
  private body: FishBody | undefined;
  /** From 0 as it swims to 1 as it is presented. */
  private poise = 0;
  private readonly shownFrom = new Vector3();

  constructor(quality: Quality) {
    this.crowd = new FishCrowd({ capacity: 1, detail: 'near', medium: TANK_MEDIUM, quality });
    this.root = this.crowd.root;
  }

  get magnification(): number {
    const resident = this.subject?.resident;
    const isRagged = resident && showsCurse(resident.species.id, resident.fish.cursed);
    return (isRagged ? RAGGED : 1) / this.viewer.position.length();
  }

  /** The other fish have all but faded. */
  get isAlone(): boolean {
    return this.subject !== undefined && tankUniforms.uVeil.value > 0.7 * VEIL;
  }

  show(subject: TankEntry | undefined): void {
    if (this.body) this.crowd.remove(this.body);
    this.subject = subject;
    this.body = subject && !subject.closeUp ? this.crowd.add(individualOf(subject.resident)) : undefined;
    this.poise = 0;
    this.viewer.position.copy(OPENING_VIEWS[subject?.isFlat ? 'above' : 'side']).normalize();
  }

  turn(radians: number): void {
    this.viewer.position.applyAxisAngle(UP, radians);
  }

  zoom(factor: number): void {
    const { position } = this.viewer;
    position.setLength(clamp(position.length() / factor, ORBIT.nearest, ORBIT.farthest));
  }

  /** It has not been turned or zoomed since the last update. */
  isAtRest(): boolean {
    return this.viewer.position.equals(this.shownFrom);
  }

  update(seconds: number, still: boolean): void {
    const { uSubject, uVeil } = tankUniforms;
    this.shownFrom.copy(this.viewer.position);
    uVeil.value = damp(uVeil.value, this.subject ? VEIL : 0, EASING, still ? Infinity : seconds);
    if (this.subject) {
      const { closeUp, body: coarse } = this.subject;
      const fine = closeUp ?? this.body;
      const body = fine?.status === 'ready' ? fine : coarse;
      this.poise = still ? 1 : damp(this.poise, 1, EASING, seconds);
      this.viewer.lookAt(0, 0, 0);
      poseFromSwimmer(this.subject, body);
      body.quaternion.slerp(presented.copy(this.viewer.quaternion).invert(), this.poise);
      body.effort = still ? 0 : Math.max(body.effort, IDLE_EFFORT);
      body.pixels = Infinity;
      body.visible = true;
      uSubject.value.set(body.position.x, body.position.y, body.position.z, body.length);
    }
    this.crowd.update(still ? 0 : seconds);
  }

  dispose(): void {
    this.crowd.dispose();
  }
}
