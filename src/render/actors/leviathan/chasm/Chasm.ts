import { Group, type PerspectiveCamera, Vector3 } from 'three';
import type { Quality } from '@/render/core/quality';
import { yieldToMain } from '@/render/core/Stage';
import { SetView } from '@/render/environment/underwater/drawing/SetView';
import type { UnderwaterFrame } from '@/render/environment/underwater/frame';
import { Plot } from '@/render/environment/underwater/kit/Plot';
import type { DeepLook, DepthLook } from '@/render/environment/underwater/looks/types';
import { applyLantern, applyLook } from '@/render/environment/underwater/medium/lighting';
import type { Medium } from '@/render/environment/underwater/medium/Medium';
import { Viewpoint } from '@/render/environment/underwater/medium/Viewpoint';
import { DEEP_SETS } from '@/render/environment/underwater/sets';
import type { Underwater } from '@/render/environment/underwater/Underwater';
import { ABYSS } from '@/waters/abyss';
import { dressChasm } from './dressing';
import { addSteeples, addWalls } from './walls';

/** It is built while the Leviathan rises, which must not stutter. */
const SLICE_MS = 5;
/** Light lost in a metre, in the depths of any water, so that every ledge is seen as early. */
const MURK = 0.052;

const toward = new Vector3();

/** The rift's rock and growth, and the water in it. It shares its medium and programs with the water's own set. */
export class Chasm {
  readonly root = new Group();
  private readonly medium: Medium;
  private readonly set: SetView;
  private readonly viewpoint: Viewpoint;
  private isDisposed = false;

  constructor(
    { medium, backdrop, snow }: Underwater,
    private readonly quality: Quality,
  ) {
    this.medium = medium;
    this.set = new SetView(medium);
    this.viewpoint = new Viewpoint(medium.uniforms);
    const ownSnow = Object.assign(snow.clone(), { visible: true });
    this.root.add(backdrop.clone(), ownSnow, ...this.set.meshes);
  }

  async build(): Promise<void> {
    const work = this.steps();
    let sliceEnds = 0;
    do {
      if (performance.now() < sliceEnds) continue;
      await yieldToMain();
      sliceEnds = performance.now() + SLICE_MS;
    } while (!this.isDisposed && !work.next().done);
  }

  update(
    eye: PerspectiveCamera,
    frame: UnderwaterFrame,
    looks: DeepLook,
    look: DepthLook,
    seconds: number,
  ): void {
    const { viewpoint } = this;
    const { uniforms, textures } = this.medium;
    viewpoint.follow(eye, ABYSS, frame, look.moonHeight, seconds);
    applyLook(uniforms, looks, look, 0, MURK / look.extinction[1]);
    applyLantern(uniforms, look, viewpoint.eye, frame);
    textures.shafts.follow(viewpoint.eye, uniforms);
    this.set.cull(eye, viewpoint, uniforms.uSight.value.x);
  }

  /** Until the next `update`, moves the water's glow a share of the way from the moon to this point. */
  glowRound(point: Vector3, share: number): void {
    toward.subVectors(point, this.viewpoint.eye).normalize();
    // The shafts divide by its height.
    toward.y = Math.max(toward.y, 0.05);
    this.medium.uniforms.uMoonward.value.lerp(toward, share).normalize();
  }

  /** Its owner frees what is under `root`. */
  dispose(): void {
    this.isDisposed = true;
  }

  private *steps(): Generator<void> {
    const plot = new Plot(ABYSS, this.quality, DEEP_SETS.abyss);
    for (const add of [addWalls, addSteeples, dressChasm]) yield* add(plot);
    yield* this.set.take(plot);
  }
}
