import { Group, Mesh, type Object3D, type ShaderMaterial, Vector3 } from 'three';
import { Random } from '@/maths/random';
import { damp } from '@/maths/scalar';
import type { LakeView } from '@/play/view/LakeView';
import type { Heroine } from '@/render/actors/heroine/Heroine';
import { disposeTree } from '@/render/core/dispose';
import { toGeometry } from '@/render/core/geometry/toGeometry';
import { sceneryBuilder } from '@/render/environment/scenery/shapes/sheets';
import { addPlanking } from '@/render/environment/scenery/skiff/planking';
import type { Medium } from '@/render/environment/underwater/medium/Medium';
import { bedDepthAt } from '@/waters/column';
import { SKIFF } from '@/waters/measures';
import { DeepLine } from './DeepLine';
import fragmentShader from './glsl/figure.frag.glsl?raw';
import vertexShader from './glsl/figure.vert.glsl?raw';

const STATIONS = 12;
/** The anchor falls at this rate a second, and its rope lies astern by this share of its depth. */
const ANCHOR = { rate: 2.5, scope: 0.3 };

const [head, bend, foot] = [new Vector3(), new Vector3(), new Vector3()];

/** What stands above the surface, from below: the hull with its oar and anchor rope, and the angler's legs when she wades. */
export class Undersides {
  readonly root = new Group();
  private readonly hull: Mesh;
  private readonly rope: DeepLine;
  private readonly skin: ShaderMaterial;
  private readonly legs: Object3D;
  private readonly oar: Object3D;
  /** The share of the way to the bed that the anchor has gone. */
  private paidOut = 0;

  /** The heroine must be prepared. */
  constructor(medium: Medium, heroine: Heroine) {
    const planking = sceneryBuilder();
    addPlanking(planking, new Random(3), STATIONS);
    this.hull = new Mesh(toGeometry(planking), medium.material());
    this.rope = new DeepLine(medium, 'rope');
    this.skin = medium.material({ vertexShader, fragmentShader });
    const { body, oar } = heroine.doubles(this.skin);
    this.legs = body;
    this.oar = oar;
    this.root.add(this.hull, this.rope.mesh, body, oar);
  }

  update({ world }: LakeView, skiff: Object3D, showsAir: boolean, seconds: number): void {
    const { hull, rope } = this;
    hull.position.copy(skiff.position);
    hull.quaternion.copy(skiff.quaternion);
    this.legs.visible = world.angler.stance !== 'aboard';
    // It is stowed clear of the water, so it shows only as a shadow on the surface, from well under it.
    this.oar.visible = !showsAir;
    this.paidOut = damp(this.paidOut, Number(world.skiff.anchored), ANCHOR.rate, seconds);
    rope.mesh.visible = this.paidOut > 0.01;
    if (!rope.mesh.visible) return;
    const depth = this.paidOut * bedDepthAt(world.water, hull.position.x, hull.position.z);
    skiff.localToWorld(head.set(0, 0.1, SKIFF.stern));
    skiff.localToWorld(foot.set(0, 0, SKIFF.stern + ANCHOR.scope * depth)).setY(-depth);
    rope.lay(foot, bend.lerpVectors(foot, head, 0.6).setY(-0.6 * depth), head);
  }

  dispose(): void {
    for (const mesh of [this.hull, this.rope.mesh]) disposeTree(mesh);
    this.skin.dispose();
  }
}
