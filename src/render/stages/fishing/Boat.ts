import { Group, Quaternion, Vector3 } from 'three';
import { STEP } from '@/game/clock';
import { distance, pointFrom } from '@/game/space/body';
import { damp, smoothstep } from '@/maths/scalar';
import type { LakeView } from '@/play/view/LakeView';
import type { HeroineCue } from '@/render/actors/heroine/cue';
import type { Quality } from '@/render/core/quality';
import { Skiff } from '@/render/environment/scenery/Skiff';
import { SKIFF } from '@/waters/measures';
import type { Water } from '@/waters/types';
import { surfaceHeight } from '@/waters/waves';

/** A hull averages out the waves that pass under it, so it tilts less than the water does. */
const TILT = 0.7;
/** Radians of bow-up trim for each metre a second. */
const TRIM = 0.008;
/** Radians that a giant at full tension dips the bow or a side, and how fast the hull answers, a second. */
const DIP = { bow: 0.07, side: 0.16, rate: 3.5 };

const pull = new Vector3();
const unturn = new Quaternion();
const probe = { x: 0, z: 0 };

/** The skiff, where the rules have it, riding the surface that is drawn. */
export class Boat {
  readonly root = new Group();
  readonly pose = { x: 0, z: 0, heading: 0 };
  /** Over the water, whether the angler sculls or a fish tows. */
  speed = 0;
  private skiff?: Skiff;
  private readonly dip = new Vector3();

  /** Until it is built, it floats unseen, and still places the angler and the camera. */
  build(quality: Quality): void {
    this.skiff ??= new Skiff(quality);
    this.root.add(this.skiff.root);
  }

  /** The Leviathan may put her at another `place`, on a `sea` of its own making. */
  float(view: LakeView, still: boolean, place = view.skiff, sea = view.world.water): void {
    const { skiff } = view.world;
    const { x, z, heading } = Object.assign(this.pose, place);
    const bow = this.heightAt(sea, view, 0, SKIFF.bow);
    const stern = this.heightAt(sea, view, Math.PI, SKIFF.stern);
    const starboard = this.heightAt(sea, view, Math.PI / 2, SKIFF.beam / 2);
    const port = this.heightAt(sea, view, -Math.PI / 2, SKIFF.beam / 2);
    const tilt = still ? 0 : TILT;
    const pitch = (tilt * (bow - stern)) / (SKIFF.bow + SKIFF.stern) + TRIM * skiff.speed;
    this.speed = distance(skiff, skiff.was) / STEP;
    this.root.position.set(x, (bow + stern + starboard + port) / 4, z);
    this.root.rotation.set(pitch, -heading, (tilt * (starboard - port)) / SKIFF.beam, 'YXZ');
    this.root.updateMatrixWorld();
  }

  /** Dips toward a heavy fish on the line. Call it once the skiff is floated. */
  giveToLine({ deck, lineEnd, heft, tension, keyPose, still }: HeroineCue, seconds: number): void {
    const { root, dip } = this;
    const load = deck && !keyPose && !still ? smoothstep(0.55, 1, heft) * tension : 0;
    pull
      .subVectors(lineEnd ?? root.position, root.position)
      .setY(0)
      .normalize()
      .multiplyScalar(load);
    dip.lerp(pull.applyQuaternion(unturn.copy(root.quaternion).invert()), damp(0, 1, DIP.rate, seconds));
    root.rotation.x += DIP.bow * dip.z;
    root.rotation.z -= DIP.side * dip.x;
    root.updateMatrixWorld();
  }

  showSlight(isShown: boolean): void {
    if (this.skiff) this.skiff.onWater.visible = isShown;
  }

  dispose(): void {
    this.skiff?.dispose();
  }

  private heightAt(sea: Water, { time }: LakeView, offHeading: number, metres: number): number {
    const { x, z } = pointFrom(this.pose, this.pose.heading + offHeading, metres, probe);
    return surfaceHeight(sea, x, z, time);
  }
}
