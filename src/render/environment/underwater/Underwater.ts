import { type BufferGeometry, Group, Mesh, type PerspectiveCamera, PlaneGeometry } from 'three';
import { disposeTree } from '@/render/core/dispose';
import type { Quality } from '@/render/core/quality';
import { yieldToMain } from '@/render/core/Stage';
import { placedByShader } from '@/render/environment/lake/overlay';
import type { Water } from '@/waters/types';
import { ORDER } from './drawing/order';
import { SetView } from './drawing/SetView';
import { createSnow } from './drawing/snow';
import type { UnderwaterFrame } from './frame';
import backdropFragment from './glsl/backdrop.frag.glsl?raw';
import backdropVertex from './glsl/backdrop.vert.glsl?raw';
import { buildSet } from './kit/buildSet';
import { Plot } from './kit/Plot';
import { DEEP_LOOKS } from './looks';
import { lookAtDepth } from './looks/blend';
import type { DeepLook } from './looks/types';
import { applyLantern, applyLook } from './medium/lighting';
import { Medium } from './medium/Medium';
import { Viewpoint } from './medium/Viewpoint';
import type { DeepSet } from './sets/types';

const SLICE_MS = 12;
/** The last of the sight holds many things, which cost as much as near ones and hardly show. */
const SPARING_SIGHT = 0.8;
/** The open water's colour changes slowly, so it is worked out at the corners of these. */
const BACKDROP_CELLS = [28, 20] as const;

/** The world below the surface, in any water and from anywhere in it. See docs/underwater.md. */
export class Underwater {
  /** It fills the whole picture, so nothing of the world above need be drawn with it. */
  readonly root = new Group();
  readonly medium: Medium;
  readonly backdrop: Mesh;
  readonly snow: Mesh;
  private readonly viewpoint: Viewpoint;
  private readonly set: SetView;
  private readonly baking: Generator<void>;
  private water?: Water;
  private looks?: DeepLook;
  private showing: Promise<void> = Promise.resolve();
  /** Counts the calls to `show`, so that each can tell when it has been superseded. */
  private calls = 0;

  constructor(private readonly quality: Quality) {
    const medium = (this.medium = new Medium(quality));
    this.viewpoint = new Viewpoint(medium.uniforms);
    this.set = new SetView(medium);
    this.baking = medium.textures.bake();
    const backdrop = medium.material({
      vertexShader: backdropVertex,
      fragmentShader: backdropFragment,
      depthWrite: false,
    });
    this.snow = placedByShader(new Mesh(createSnow(quality), this.set.specks.material), ORDER.specks);
    this.backdrop = placedByShader(
      new Mesh(new PlaneGeometry(2, 2, ...BACKDROP_CELLS), backdrop),
      ORDER.backdrop,
    );
    this.root.add(this.backdrop, this.snow, ...this.set.meshes);
  }

  /** All the rock of the set that is shown. */
  get stone(): BufferGeometry {
    return this.set.geometryOf('stone');
  }

  /** The water's look shows at once, and its set when this resolves. A later call supersedes it. */
  show(water: Water, set: DeepSet, looks = DEEP_LOOKS[water.id]): Promise<void> {
    if (water !== this.water) {
      this.water = water;
      this.looks = looks;
      this.set.clear();
      this.showing = this.inSlices(this.build(water, set));
    }
    return this.showing;
  }

  /** Call it before each frame that shows anything below, once the camera is placed. */
  update(camera: PerspectiveCamera, frame: UnderwaterFrame, seconds: number): void {
    const { water, looks, viewpoint } = this;
    if (!water || !looks) return;
    const { uniforms } = this.medium;
    const look = lookAtDepth(looks, -frame.focus.y);
    viewpoint.follow(camera, water, frame, look.moonHeight, seconds);
    applyLook(uniforms, looks, look, frame.dread, frame.thinning);
    applyLantern(uniforms, look, viewpoint.eye, frame);
    if (this.quality.sparing) uniforms.uSight.value.x *= SPARING_SIGHT;
    this.medium.textures.shafts.follow(viewpoint.eye, uniforms);
    this.set.cull(camera, viewpoint, uniforms.uSight.value.x);
  }

  showShoals(isShown: boolean): void {
    this.set.scales.visible = isShown;
  }

  dispose(): void {
    this.calls++;
    disposeTree(this.root);
    this.medium.textures.dispose();
    this.root.removeFromParent();
  }

  private *build(water: Water, set: DeepSet): Generator<void> {
    // Stepped by hand, so that a build which is dropped leaves the baking for the next to finish.
    while (!this.baking.next().done) yield;
    const plot = new Plot(water, this.quality, set);
    yield* buildSet(plot);
    yield* this.set.take(plot);
  }

  private async inSlices(work: Generator<void>): Promise<void> {
    const call = ++this.calls;
    let sliceEnds = 0;
    do {
      if (performance.now() < sliceEnds) continue;
      await yieldToMain();
      sliceEnds = performance.now() + SLICE_MS;
    } while (call === this.calls && !work.next().done);
  }
}
