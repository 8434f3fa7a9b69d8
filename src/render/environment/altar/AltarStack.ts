import { Group, Matrix4, Mesh, Vector3, Vector4 } from 'three';
import { clamp } from '@/maths/scalar';
import type { LakeView } from '@/play/view/LakeView';
import { disposeTree } from '@/render/core/dispose';
import { LAYER } from '@/render/environment/lake/lakeMaterial';
import type { Quality } from '@/render/core/quality';
import { sightLine, stoneMaterial } from '@/render/environment/scenery/materials';
import { Site } from '@/render/environment/scenery/Site';
import type { Altar, Water } from '@/waters/types';
import { toGeometry } from '@/render/core/geometry/toGeometry';
import { addCarvings } from './carvings';
import { paintOf } from './coat';
import { faceFrame, FLAME, TOP } from './face';
import shrine from './glsl/shrine.frag.glsl?raw';
import { addHolds } from './holds';
import { createAnswer, createBeacon, createSparks, MEASURES } from './lights';
import { addRock } from './rock';
import { addShrine } from './shrine';
import { AltarGlow, WAKING_SECONDS } from './AltarGlow';

/** In the face's frame: where the light on the marked face seems to come from. */
const FACE_LAMP = new Vector3(0.4, 0.6 * TOP, -1.6);

/** A stack with its altar and its light. */
export class AltarStack {
  readonly root = new Group();
  readonly waking = new AltarGlow();
  private readonly answer: Mesh;
  private readonly sparks: Mesh;
  private readonly uStack: { value: Vector3 };
  private readonly uSightLine = { value: new Vector4() };

  constructor(
    private readonly water: Water,
    readonly altar: Altar,
    quality: Quality,
  ) {
    const { uniforms } = this.waking;
    const frame = faceFrame(altar, new Matrix4());
    uniforms.uAltarFlame.value.copy(FLAME).applyMatrix4(frame);
    this.uStack = { value: new Vector3(altar.x, altar.z, 0) };
    this.answer = createAnswer({ ...uniforms, uStack: this.uStack });
    this.sparks = createSparks({ ...uniforms, uStack: this.uStack });
    this.root.add(this.buildStone(altar, quality, frame), createBeacon(uniforms), this.answer, this.sparks);
  }

  update(view: LakeView, seconds: number, still: boolean): void {
    this.shine(view.kit.altars.has(this.water.tier), seconds, still);
  }

  /** Like any rock it dissolves when it hides the angler, but never in the climb. `climbing` runs from 0 to 1. */
  dissolveUnless(climbing: number): void {
    this.uSightLine.value.copy(sightLine).w *= 1 - clamp(4 * climbing);
  }

  shine(awake: boolean, seconds: number, still: boolean): void {
    const { waking } = this;
    waking.update(awake, seconds, still);
    const spread = waking.uniforms.uFront.value - MEASURES.FRONT_AT_WATER;
    this.uStack.value.z =
      waking.since < WAKING_SECONDS ? clamp(spread + 1, 0, MEASURES.WIDEST) : MEASURES.POOL;
    this.answer.visible = spread > 0;
    this.sparks.visible = spread > 0 && !still;
  }

  dispose(): void {
    disposeTree(this.root);
  }

  private buildStone(altar: Altar, quality: Quality, frame: Matrix4): Mesh {
    const site = new Site(this.water, quality);
    const { stone } = site.builders;
    addRock(site, altar);
    addHolds(stone, paintOf(site));
    addShrine(site);
    addCarvings(stone, this.water.tier);
    const uFace = { value: FACE_LAMP.clone().applyMatrix4(frame) };
    const material = stoneMaterial(quality, shrine, {
      ...this.waking.uniforms,
      uFace,
      uSightLine: this.uSightLine,
    });
    const mesh = new Mesh(toGeometry(stone), material);
    mesh.name = 'stone';
    mesh.applyMatrix4(frame);
    mesh.layers.enable(LAYER.mirrored);
    return mesh;
  }
}
