import { Group, Mesh, Vector3 } from 'three';
import { lerp, smoothstep } from '@/maths/scalar';
import type { LakeView } from '@/play/view/LakeView';
import { FishCrowd } from '@/render/actors/fish/FishCrowd';
import type { FishBody } from '@/render/actors/fish/types';
import { lampUniforms } from '@/render/actors/heroine/Lamp';
import type { Quality } from '@/render/core/quality';
import { LAYER, lightUniforms, RENDER_ORDER } from '@/render/environment/lake/lakeMaterial';
import type { Marks } from '@/render/environment/surface/Marks';
import { drawInFront } from '../below/drawInFront';
import { lookOf } from '../fish/Troupe';
import { ordinaryFight } from '../hookedFish';
import type { CatchScene } from './CatchScene';
import { Drape } from './Drape';
import { Drips } from './Drips';
import fragment from './glsl/held.frag.glsl?raw';
import vertex from './glsl/held.vert.glsl?raw';

/** Seconds after the landing by which the picture has left the waterline, and looks into the water from above. */
const SURFACED = 0.6;
/** Seconds between the rings that a fish in the water makes. */
const RINGS_EVERY = 0.45;

/** Metres. A shorter fish would be hidden by its own foam. */
const SPLASHES_FROM = 0.6;
/** A giant shows mostly its dark back, and a tiny fish is lost against her glove, so both get more of the lantern. */
const BRIGHTER = { afloat: 1.4, tiny: 1.6 };

/** Draws the catch where its scene has it, under the angler's lantern. It is built during the fight. */
export class HeldFish {
  readonly root = new Group();
  /** The same fish for the picture under water, which it has not left as the landing starts. */
  readonly below = new Group();
  private readonly crowd: FishCrowd;
  private readonly drips = new Drips();
  private readonly uniforms = {
    uHeldKnots: { value: new Drape(1, 'z', [0, 1]).knots },
    uHeldGrip: { value: new Vector3() },
    uHeldLength: { value: 1 },
    uHeldAcross: { value: 0 },
    uHeldBrightness: { value: 1 },
    uHeldFromAbove: { value: 1 },
  };
  private held?: { id: number; body: FishBody };
  private wasDry = false;
  private sinceRing = 0;

  constructor(quality: Quality) {
    const uniforms = { ...lightUniforms, ...lampUniforms, ...this.uniforms };
    const medium = { uniforms, vertex, fragment };
    this.crowd = new FishCrowd({ capacity: 1, detail: 'near', fades: true, medium, quality });
    for (const mesh of this.crowd.root.children as Mesh[]) {
      mesh.renderOrder += RENDER_ORDER.submerged;
      mesh.layers.enable(LAYER.mirrored);
      this.below.add(
        Object.assign(new Mesh(mesh.geometry, mesh.material), { frustumCulled: false, visible: false }),
      );
    }
    drawInFront(this.below);
    this.root.add(this.crowd.root, this.drips.root);
  }

  update(view: LakeView, scene: CatchScene, marks: Marks, seconds: number, still: boolean): void {
    const { crowd } = this;
    const fish = scene.shown?.fish ?? ordinaryFight(view.world)?.fish;
    if (fish && fish.id !== this.held?.id) {
      if (this.held) crowd.remove(this.held.body);
      this.held = { id: fish.id, body: crowd.add(lookOf(fish)) };
    }
    if (this.held) this.pose(this.held.body, scene);
    if (this.held?.body.visible && !still) this.touchWater(this.held.body, scene, marks, seconds);
    this.drips.update(scene);
    crowd.update(still ? 0 : seconds);
    const isSurfacing = scene.time < SURFACED;
    this.below.children.forEach(
      (double, pass) => (double.visible = isSurfacing && crowd.root.children[pass].visible),
    );
  }

  /** Resolves once the fish is built. */
  settled(): Promise<void> {
    return this.crowd.settled();
  }

  dispose(): void {
    this.crowd.dispose();
    this.drips.dispose();
  }

  private pose(body: FishBody, { shown, fish, time }: CatchScene): void {
    body.visible = shown !== undefined && fish.opacity > 0;
    if (!shown) return;
    const { matrix, rotation, hold } = shown.tableau;
    const { drape, shape } = hold.fish;
    const { effort, bend, gape, opacity } = fish;
    Object.assign(body, { length: shape.length, effort, bend, gape, opacity, flare: 0.25 * fish.gripped });
    body.position.copy(fish.position).applyMatrix4(matrix);
    body.quaternion.multiplyQuaternions(rotation, fish.quaternion);
    drape.hang(fish.gripped, drape.axis === 'z' ? fish.kick : 0);
    const { uHeldKnots, uHeldGrip, uHeldLength, uHeldAcross, uHeldFromAbove } = this.uniforms;
    uHeldKnots.value = drape.knots;
    uHeldGrip.value.set(...drape.still, fish.gripped);
    this.uniforms.uHeldBrightness.value = shown.tableau.isAfloat
      ? BRIGHTER.afloat
      : lerp(BRIGHTER.tiny, 1, smoothstep(0.08, 0.5, shape.length));
    uHeldLength.value = shape.length;
    uHeldAcross.value = Number(drape.axis === 'x');
    uHeldFromAbove.value = smoothstep(0.5 * SURFACED, SURFACED, time);
  }

  /** It splashes as it goes back in, and rings the surface while it works just under it. */
  private touchWater(
    { position, length, effort }: FishBody,
    { shown, fish }: CatchScene,
    marks: Marks,
    seconds: number,
  ): void {
    if (!shown) return;
    const depth = shown.tableau.footing.water - fish.position.y;
    if (this.wasDry && depth > -0.12 && !shown.tableau.isAfloat)
      marks[length < SPLASHES_FROM ? 'ring' : 'spray'](position.x, position.z, 0.06 + 0.25 * length);
    this.wasDry = depth <= -0.12;
    this.sinceRing += seconds;
    if (Math.abs(depth) > 0.12 || effort < 2 || this.sinceRing < RINGS_EVERY) return;
    this.sinceRing = 0;
    marks.ring(position.x, position.z, Math.min(0.06 + 0.15 * length, 0.5));
  }
}
