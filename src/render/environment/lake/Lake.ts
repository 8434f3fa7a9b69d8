import { Group, type Object3D, type PerspectiveCamera, type WebGLRenderer } from 'three';
import { disposeTree } from '@/render/core/dispose';
import { finishShaders, startShaders } from '@/render/core/finishShaders';
import type { Quality } from '@/render/core/quality';
import { releaseFractures } from '@/render/environment/scenery/fractures';
import { Panorama } from '@/render/environment/sky/Panorama';
import { Sky } from '@/render/environment/sky/Sky';
import { yieldToMain, type ReportProgress, type Step } from '@/render/core/Stage';
import { Bed } from './Bed';
import { CurrentStreaks } from '@/render/environment/surface/CurrentStreaks';
import { Marks } from '@/render/environment/surface/Marks';
import { Mirror } from '@/render/environment/surface/Mirror';
import { Motes } from './Motes';
import { Surface } from '@/render/environment/surface/Surface';
import { WaterTextures } from '@/render/environment/lake/textures/WaterTextures';
import { waterOf } from '@/waters';
import type { Water } from '@/waters/types';
import { surfaceHeight } from '@/waters/waves';
import { lakeUniforms, LAYER } from './lakeMaterial';
import { writeLighting, writeMidnight, writeWaves } from './lighting';
import { lookOf } from './looks';

/** A water on its way. */
export interface WaterLoading {
  /** Its surface, sky and shore can be drawn as every outing first sees them, looking north. */
  bare: Promise<void>;
  whole: Promise<void>;
}

/** The water, its bed and its sky, in any of the eight looks. */
export class Lake {
  readonly root = new Group();
  readonly marks = new Marks();
  /** The scene's background: what shows through the surface where there is no bed. */
  readonly depths = lakeUniforms.uDeepWater.value;
  private readonly textures: WaterTextures;
  private readonly panorama: Panorama;
  private readonly mirror?: Mirror;
  private readonly surface: Surface;
  private readonly bed: Bed;
  private readonly sky = new Sky();
  private readonly streaks = new CurrentStreaks();
  private readonly motes = new Motes();
  /** All that a bare lake goes without. */
  private readonly details = new Group();
  private readonly slight = [this.motes.root, this.streaks.root, this.marks.wake.root, this.sky.mist];
  private water = waterOf(1);
  private loading?: WaterLoading & { tier: number; abort: AbortController };
  private report?: ReportProgress;

  constructor(
    private readonly renderer: WebGLRenderer,
    private readonly quality: Quality,
  ) {
    this.textures = new WaterTextures(quality);
    this.panorama = new Panorama(renderer, quality);
    this.mirror = quality.mirror ? new Mirror(renderer, quality) : undefined;
    this.surface = new Surface(quality, this.marks, this.mirror);
    this.bed = new Bed(quality, this.textures.pebbles);
    this.details.add(this.sky.details, this.bed.root, this.motes.root, this.streaks.root, this.marks.root);
    this.root.add(this.sky.root, this.surface.root, this.details);
  }

  /** Changes to this water, in slices. A later call for another water supersedes this one, which then resolves early. */
  show(water: Water, report?: ReportProgress): WaterLoading {
    this.report = report;
    if (this.loading?.tier !== water.tier) {
      this.loading?.abort.abort();
      const abort = new AbortController();
      this.water = water;
      this.loading = { tier: water.tier, abort, ...this.build(water, abort.signal) };
    }
    this.share(0, 0);
    return this.loading;
  }

  /**
   * `dread` brings denser fog and darker water, and `midnight` takes the bed away. Each runs from 0 to 1.
   * Call it once the camera is placed, and before this frame's marks.
   */
  update(camera: PerspectiveCamera, time: number, dread: number, midnight = 0): void {
    this.share(time, dread, midnight);
    this.bed.root.visible = midnight < 1 && lookOf(this.water.id).bed !== undefined;
    for (const { layers } of this.slight) layers.enable(LAYER.screen);
    this.bed.cullFor(camera);
    this.surface.follow(camera);
    this.surface.roughen(0);
    this.surface.showEdgeOn(false);
    this.marks.update(time);
  }

  /** Until the next `update`, these waves run in place of the water's own, and the surface is as rough as `surge`, from 0 to 1. */
  raiseSea(sea: Water, surge: number): void {
    writeWaves(sea, lakeUniforms.uTime.value);
    this.surface.roughen(surge);
  }

  /** Until the next `update`. From just above the water, the bed adds only a tint. */
  hideBed(): void {
    this.bed.root.visible = false;
  }

  /** Until the next `update`, for an eye at the waterline. */
  showEdgeOn(): void {
    this.hideBed();
    this.surface.showEdgeOn(true);
  }

  /** Until the next `update`. From the waterline, these are the least missed. */
  hideSlight(): void {
    for (const { layers } of this.slight) layers.disable(LAYER.screen);
  }

  /** Draws whatever is on LAYER.mirrored for the water to reflect. Call it after `update`, before the main pass. */
  renderMirror(scene: Object3D, camera: PerspectiveCamera): void {
    const { x, y: z } = this.marks.angler;
    this.mirror?.render(scene, camera, surfaceHeight(this.water, x, z, lakeUniforms.uTime.value));
  }

  /** Starts the shaders of something not yet shown, without waiting for them. */
  compile(root: Object3D): void {
    startShaders(this.renderer, root, this.quality.composer);
  }

  dispose(): void {
    this.loading?.abort.abort();
    disposeTree(this.root);
    this.textures.dispose();
    this.panorama.dispose();
    this.mirror?.dispose();
    releaseFractures();
  }

  /** The shared uniforms are rewritten whole each time, since another Lake may have used them last. */
  private share(time: number, dread: number, midnight = 0): void {
    writeLighting(this.water, lookOf(this.water.id), time, dread);
    writeMidnight(midnight);
    lakeUniforms.uPanorama.value = this.panorama.texture;
    lakeUniforms.uNoise.value = this.textures.noise;
    lakeUniforms.uRipples.value = this.textures.ripples;
  }

  /** In each part the renderer is given its work first, and does it while textures and meshes are made. */
  private build(water: Water, signal: AbortSignal): WaterLoading {
    const look = lookOf(water.id);
    const baking = this.panorama.bakingSteps(look);
    this.details.visible = false;
    const linked = (): Promise<void> => finishShaders(this.renderer, signal);
    const first = [
      () => {
        this.surface.show(water, look);
        this.sky.show(look);
        for (const part of [this.surface, this.sky]) this.compile(part.root);
      },
      ...baking.arranging,
      // The falls are baked from it.
      ...this.textures.noiseSteps(),
      linked,
      ...baking.northward,
      ...this.textures.rippleSteps(),
    ];
    const rest = [
      ...baking.rest,
      ...this.textures.bedSteps(),
      () => this.bed.show(water, look.bed),
      () => {
        this.sky.showStars(look);
        this.streaks.show(water, look.surface, this.quality);
        this.motes.show(look.motes);
        this.marks.show(look.surface);
        this.compile(this.details);
        this.details.visible = true;
      },
    ];
    let done = 0;
    const run = async (steps: (Step | typeof linked)[]): Promise<void> => {
      for (const step of steps) {
        await yieldToMain();
        if (signal.aborted) return;
        // A frame drawn between two steps may have brought dread, which must not be baked in.
        this.share(0, 0);
        await step();
        if (signal.aborted) return;
        this.report?.(++done / (first.length + rest.length));
      }
    };
    const bare = run(first);
    const whole = bare.then(() => run(rest));
    // Whoever has seen `bare` fail never waits for this.
    whole.catch(() => undefined);
    return { bare, whole };
  }
}
