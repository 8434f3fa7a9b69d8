import { Color, Group, Vector3, Vector4 } from 'three';
import { lerp, smoothstep } from '@/maths/scalar';
import { createCue } from '@/render/actors/heroine/cue';
import { paintFabrics } from '@/render/actors/heroine/fabrics';
import { HeroineRig } from '@/render/actors/heroine/HeroineRig';
import { Materials } from '@/render/actors/heroine/materials';
import { sculptFigure } from '@/render/actors/heroine/sculptFigure';
import { disposeTree } from '@/render/core/dispose';
import type { Quality } from '@/render/core/quality';
import type { Point } from '../swim/clearance';
import { tankUniforms } from '../tankMaterial';
import { POSTURES, Stance, STANDS } from './Stance';

/** The share of the way to the glass's left edge at which she stands: the taller she is shown, the farther aside. */
const ASIDE = { small: 0.18, tall: 0.58, from: 1.8, to: 4.5 };
/** Above this scale she would be too tall to stand. */
const KNEELS_FROM = 5.6;
/** On her knees she covers more floor: her shadow is this many metres farther forward, and so many times as broad. */
const KNEELING_SHADOW = { ahead: 0.14, breadth: 1.9 };
const COARSE_UNDER = 2.2;
/** Metres from her feet to the point that stands in for the glass's light. It is cheated round to the side that is seen. */
const WATERLIGHT = { from: new Vector3(1.9, 1.9, -0.1), reach: 1.9, strength: 0.8, inTheDark: 0.45 };
const PALE = new Color(1, 0.95, 0.85);
const SETTLING = { steps: 30, seconds: 1 / 20 };

const local = new Vector3();
const stillWater = (count: number): Vector4[] => Array.from({ length: count }, () => new Vector4(0, 0, 1, 0));

/** The angler at the glass, without her rod. Her rig works in metres, and `root` brings her to the fish's scale. */
export class Visitor {
  readonly root = new Group();
  /** Where her shadow lies on the floor, and its scale. */
  readonly uPlace = { value: new Vector3(0, 0, 1) };
  private readonly rig = new HeroineRig();
  private readonly stance = new Stance();
  private readonly materials = new Materials();
  private readonly cue = { ...createCue(), heading: STANDS.heading, keyPose: this.stance.pose, keyWeight: 1 };
  /** Her shaders are the lake's. These take the place of its uniforms, so that the tank lights her, and the lake is untouched. */
  private readonly light = {
    uKeyAt: { value: new Vector3() },
    uKeyLight: { value: new Color() },
    uKeyReach: { value: 1 },
    uRimFrom: { value: new Vector3(-0.45, 0.6, -0.66) },
    uSkylight: { value: new Color() },
    uMoonlight: { value: new Color() },
    uFlame: { value: new Color(0, 0, 0) },
    uFogDensity: { value: 0 },
    uMirrorPass: { value: 0 },
    uWaves: { value: stillWater(5) },
    uSwells: { value: stillWater(2) },
    uNoise: { value: null },
    uHem: { value: new Vector3() },
    uCollar: { value: new Vector3() },
    uHead: { value: new Vector3() },
  };
  /** On low quality, one coarse mesh does for her while she is small. */
  private readonly fine = new Group();
  private readonly coarse = new Group();
  private building?: Promise<void>;

  constructor(private readonly quality: Quality) {
    const { body, face, hair, ink } = this.materials;
    for (const { uniforms } of [body, face, hair, ink]) Object.assign(uniforms, this.light);
    this.cue.position.y = 0;
    this.root.add(this.rig.around.frame, this.fine, this.coarse);
  }

  prepare(): Promise<void> {
    return (this.building ??= this.build());
  }

  /** `scale` is the units to a metre, and `halfWidth` the glass's. */
  stand(scale: number, halfWidth: number): void {
    const aside = lerp(ASIDE.small, ASIDE.tall, smoothstep(ASIDE.from, ASIDE.to, scale));
    const { position } = this.root;
    const kneels = scale > KNEELS_FROM;
    if (scale !== this.root.scale.x) this.settle(kneels ? 'kneeling' : 'standing');
    // A hair above the floor, since her shaders take all below it for water.
    position.set(-aside * halfWidth, 0.01, STANDS.off * scale);
    this.root.scale.setScalar(scale);
    this.coarse.visible = this.quality.level === 'low' && scale < COARSE_UNDER;
    this.fine.visible = !this.coarse.visible;
    const { ahead, breadth } = kneels ? KNEELING_SHADOW : { ahead: 0, breadth: 1 };
    this.uPlace.value.set(position.x + ahead * scale, position.z, breadth * scale);
  }

  update(watched: Point, seconds: number, still: boolean): void {
    const { root, rig, cue } = this;
    const time = tankUniforms.uTankTime.value;
    local.subVectors(watched, root.position).divideScalar(root.scale.x).applyMatrix4(rig.around.fromWorld);
    this.stance.update(local, time, still ? Infinity : seconds);
    cue.still = still;
    rig.update(cue, seconds);
    const { uBlink, uMood, uGaze } = this.materials.uniforms;
    const { blink, mood, gaze } = rig.animator.expression;
    uBlink.value = blink;
    uMood.value.set(mood.lids, mood.smile, mood.awe, mood.parted);
    uGaze.value.copy(gaze);
    this.takeLight(time);
  }

  dispose(): void {
    disposeTree(this.root);
    this.materials.uniforms.uFabrics.value?.dispose();
    this.rig.skeleton.dispose();
  }

  private settle(posture: keyof typeof POSTURES): void {
    Object.assign(this.stance.pose, POSTURES[posture]);
    for (let step = 0; step < SETTLING.steps; step++) this.rig.update(this.cue, SETTLING.seconds);
  }

  private takeLight(time: number): void {
    const { uKeyAt, uKeyLight, uKeyReach, uSkylight, uMoonlight } = this.light;
    const { uHalo, uDark, uSunlight } = tankUniforms;
    const { position, scale } = this.root;
    const { r, g, b } = uHalo.value;
    const hue = uSkylight.value.copy(uHalo.value).multiplyScalar(1 / Math.max(r, g, b, 1e-4));
    const ripple = 1 + 0.12 * uSunlight.value * Math.sin(time * 1.3) * Math.sin(time * 2.1 + 1);
    const strength = ripple * lerp(WATERLIGHT.strength, WATERLIGHT.inTheDark, uDark.value);
    uKeyLight.value.lerpColors(PALE, hue, 0.4).multiplyScalar(strength);
    uMoonlight.value.copy(uKeyLight.value);
    uKeyAt.value.copy(position).addScaledVector(WATERLIGHT.from, scale.x);
    uKeyReach.value = WATERLIGHT.reach * scale.x;
  }

  private async build(): Promise<void> {
    const { materials, quality, rig } = this;
    materials.uniforms.uFabrics.value = paintFabrics(quality.anisotropy);
    const figure = await sculptFigure(quality);
    // Ink breaks into specks without multisampling.
    const passes = quality.samples > 0 ? (['ink'] as const) : [];
    for (const pass of ['body', 'hair', 'face', ...passes] as const)
      this.fine.add(materials.skinnedMesh(figure[pass], materials[pass], rig.skeleton));
    this.coarse.add(materials.skinnedMesh(figure.reflection, materials.body, rig.skeleton));
  }
}
