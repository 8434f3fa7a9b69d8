import {
  BufferGeometry,
  type Camera,
  Group,
  type Material,
  type Skeleton,
  type SkinnedMesh,
  Vector3,
} from 'three';
import { ROD_BY_ID, type RodId } from '@/catalogue/rods';
import { disposeTree, replaceGeometry } from '@/render/core/dispose';
import { LAYER } from '@/render/environment/lake/lakeMaterial';
import type { Quality } from '@/render/core/quality';
import { yieldToMain } from '@/render/core/Stage';
import { CutTrail } from '@/render/actors/rod/CutTrail';
import { FishingLine } from '@/render/actors/rod/FishingLine';
import { sculptRod } from '@/render/actors/rod/sculptRod';
import type { HeroineCue } from './cue';
import { paintFabrics } from './fabrics';
import { Lamp } from './Lamp';
import { Materials } from './materials';
import { sculptOar } from './parts/oar';
import { HeroineRig } from './HeroineRig';
import { DETAIL, sculptFigure } from './sculptFigure';
import { figureDraft, finishFigure } from './sculpt/surfaces';

function rodGeometry(id: RodId, { level }: Quality): BufferGeometry {
  const draft = figureDraft(DETAIL[level]);
  sculptRod(draft, ROD_BY_ID[id]);
  return finishFigure(draft).body;
}

/** The angler, with her rod, line and oar. `root` stays at the world's origin. */
export class Heroine {
  readonly root = new Group();
  readonly rodTip = new Vector3();
  /** Where her left and right legs cut the surface. */
  readonly waterline: readonly [Vector3, Vector3];
  private readonly rig = new HeroineRig();
  private readonly materials = new Materials();
  private readonly line = new FishingLine(this.materials);
  private readonly trail = new CutTrail();
  private readonly rod: SkinnedMesh;
  private readonly oar: SkinnedMesh;
  private readonly lamp = new Lamp();
  private coarse?: BufferGeometry;
  private building?: Promise<void>;

  constructor(private readonly quality: Quality) {
    const { rig, materials } = this;
    this.waterline = rig.waterline;
    this.oar = this.add(new BufferGeometry(), materials.tackle, rig.oar.skeleton);
    this.rod = this.add(new BufferGeometry(), materials.tackle, rig.rod.skeleton);
    for (const mesh of [this.oar, this.rod]) mesh.layers.enable(LAYER.mirrored);
    this.root.add(rig.around.frame, this.line.mesh, this.trail.mesh);
  }

  prepare(): Promise<void> {
    return (this.building ??= this.build());
  }

  setRod(id: RodId): void {
    if (this.rig.rod.model.id === id) return;
    this.rig.rod.model = ROD_BY_ID[id];
    replaceGeometry(this.rod, rodGeometry(id, this.quality));
  }

  update(cue: HeroineCue, camera: Camera, seconds: number): void {
    const { rig } = this;
    const { uniforms } = this.materials;
    const { expression, tension, time } = rig.animator;
    rig.update(cue, seconds, camera.position);
    this.trail.update(rig.rod, rig.around.frame.matrix, cue.still ? 0 : rig.animator.pose.cut, seconds);
    this.rodTip.copy(rig.rod.tip).applyMatrix4(rig.around.frame.matrix);
    this.line.update(rig.rod, rig.around.frame.matrix, cue, tension, time, camera);
    this.oar.visible = cue.skiff !== null || cue.deck !== null;
    this.lamp.update(cue, rig, camera, seconds);
    uniforms.uBacklight.value = cue.backlight;
    uniforms.uSoles.value = cue.position.y;
    uniforms.uBlink.value = expression.blink;
    const { lids, smile, awe, parted, unease, strain } = expression.mood;
    uniforms.uMood.value.set(lids, smile, awe, parted);
    uniforms.uUnease.value = unease;
    uniforms.uStrain.value = strain;
    uniforms.uGaze.value.copy(expression.gaze);
  }

  /** Her coarse body and her oar again, moving as she does, in another material. She must be prepared, and keeps the geometry. */
  doubles(material: Material): Record<'body' | 'oar', SkinnedMesh> {
    const { materials, rig, coarse } = this;
    if (!coarse) throw new Error('The heroine is not prepared.');
    return {
      body: materials.skinnedMesh(coarse, material, rig.skeleton),
      oar: materials.skinnedMesh(this.oar.geometry, material, rig.oar.skeleton),
    };
  }

  dispose(): void {
    const { skeleton, rod, oar } = this.rig;
    disposeTree(this.root);
    this.materials.uniforms.uFabrics.value?.dispose();
    for (const each of [skeleton, rod.skeleton, oar.skeleton]) each.dispose();
  }

  private add(geometry: BufferGeometry, material: Material, skeleton: Skeleton): SkinnedMesh {
    const mesh = this.materials.skinnedMesh(geometry, material, skeleton);
    this.root.add(mesh);
    return mesh;
  }

  private async build(): Promise<void> {
    const { materials, quality } = this;
    const { skeleton } = this.rig;
    await yieldToMain();
    const oar = figureDraft(DETAIL[quality.level]);
    sculptOar(oar);
    replaceGeometry(this.oar, finishFigure(oar).body);
    replaceGeometry(this.rod, rodGeometry(this.rig.rod.model.id, quality));
    await yieldToMain();
    materials.uniforms.uFabrics.value = paintFabrics(quality.anisotropy);
    const { body, face, hair, ink, reflection } = await sculptFigure(quality);
    this.add(body, materials.body, skeleton);
    this.add(hair, materials.hair, skeleton);
    this.add(face, materials.face, skeleton);
    // Ink is finer than a pixel, and without multisampling it breaks into specks.
    if (quality.samples > 0) this.add(ink, materials.ink, skeleton).renderOrder = 1;
    this.coarse = reflection;
    this.add(reflection, materials.body, skeleton).layers.set(LAYER.mirrored);
  }
}
