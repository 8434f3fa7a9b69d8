import type { Object3D } from 'three';
import { STEP } from '@/game/clock';
import { distance, pointFrom } from '@/game/space/body';
import type { LakeView } from '@/play/view/LakeView';
import type { Quality } from '@/render/core/quality';
import { Skiff } from '@/render/environment/scenery/Skiff';
import { SKIFF } from '@/waters/measures';
import { surfaceHeight } from '@/waters/waves';

/** A hull averages out the waves that pass under it, so it tilts less than the water does. */
const TILT = 0.7;
/** Radians of bow-up trim for each metre a second. */
const TRIM = 0.008;

const probe = { x: 0, z: 0 };

/** The skiff, where the rules have it, riding the surface that is drawn. */
export class Boat {
  readonly root: Object3D;
  readonly pose = { x: 0, z: 0, heading: 0 };
  /** Over the water, whether the angler sculls or a fish tows. */
  speed = 0;
  private readonly skiff: Skiff;

  constructor(quality: Quality) {
    this.skiff = new Skiff(quality);
    this.root = this.skiff.root;
  }

  float(view: LakeView, still: boolean): void {
    const { skiff } = view.world;
    const { x, z, heading } = Object.assign(this.pose, view.skiff);
    const bow = this.heightAt(view, 0, SKIFF.bow);
    const stern = this.heightAt(view, Math.PI, SKIFF.stern);
    const starboard = this.heightAt(view, Math.PI / 2, SKIFF.beam / 2);
    const port = this.heightAt(view, -Math.PI / 2, SKIFF.beam / 2);
    const tilt = still ? 0 : TILT;
    const pitch = (tilt * (bow - stern)) / (SKIFF.bow + SKIFF.stern) + TRIM * skiff.speed;
    this.speed = distance(skiff, skiff.was) / STEP;
    this.root.position.set(x, (bow + stern + starboard + port) / 4, z);
    this.root.rotation.set(pitch, -heading, (tilt * (starboard - port)) / SKIFF.beam, 'YXZ');
    this.root.updateMatrixWorld();
  }

  showSlight(isShown: boolean): void {
    this.skiff.onWater.visible = isShown;
  }

  dispose(): void {
    this.skiff.dispose();
  }

  private heightAt({ world, time }: LakeView, offHeading: number, metres: number): number {
    const { x, z } = pointFrom(this.pose, this.pose.heading + offHeading, metres, probe);
    return surfaceHeight(world.water, x, z, time);
  }
}
