import { Color, Group, OneFactor, Vector3 } from 'three';
import { GOLD, STARLIGHT } from '@/anatomy/species/legends/leviathanHead';
import { midnightOf, type Midnight } from '@/game/leviathan/Midnight';
import { catchOf, fightOf } from '@/game/line/state';
import type { World } from '@/game/world';
import { approach, damp, smoothstep } from '@/maths/scalar';
import type { LakeView } from '@/play/view/LakeView';
import type { HeroineCue } from '@/render/actors/heroine/cue';
import type { Lake } from '@/render/environment/lake/Lake';
import { LAYER, RENDER_ORDER } from '@/render/environment/lake/lakeMaterial';
import { OVERLAY } from '@/render/environment/lake/overlay';
import type { Quality } from '@/render/core/quality';
import { buildModel } from '../model/buildModel';
import { LeviathanMesh } from '../LeviathanMesh';
import { Spine } from '../Spine';
import { LeviathanWake } from './LeviathanWake';
import { LeviathanAnimator } from './LeviathanAnimator';
import { MIDNIGHT_MEDIUM, REFLECTION_MEDIUM } from './media';
import { LEAVING } from './poses';
import { RISING } from './choosePose';

/** Its light in each round. */
const SHINES = [STARLIGHT, '#b490ff', GOLD].map((colour) => new Color(colour));
/** Seconds for midnight to fall or lift, and for its lights to come up. */
const NIGHTFALL = 1.6;
const LIGHTS_UP = 2;
const RISING_SWELL = 1.15;
/** Where the line meets its jaws, as a share of the way from snout to nape. */
const HOOK = 0.1;
/** Scenery dissolves round the line to its neck: at this joint, and this high. */
const SIGHT = { joint: 3, height: 1.6 };

/** The Leviathan, as it is drawn. */
export interface LeviathanSubject {
  stage: Midnight['stage'];
  snout: Vector3;
  /** From the angler toward it. */
  heading: number;
  /** It lies to the angler's right (1) or left (-1). */
  side: number;
}

/** All that the Bell brings to the lake: the night, the Leviathan, and the water that it moves. */
export class Encounter {
  readonly root = new Group();
  private readonly body = new LeviathanMesh(new Spine());
  private readonly animator = new LeviathanAnimator(this.body.spine);
  private readonly wake: LeviathanWake;
  private readonly mouth = new Vector3();
  private readonly neck = new Vector3();
  /** It is kept, and its clock run on, after the rules have finished with it, until its tail is under. */
  private shown: Midnight | null = null;
  private world?: World;
  private nightfall = 0;
  /** How far the other fish have fled, from 0 to 1. They leave it the water whenever it is up. */
  fishFled = 0;
  private hasHeaved = false;

  constructor(
    private readonly lake: Lake,
    private readonly quality: Quality,
  ) {
    this.wake = new LeviathanWake(this.body, lake.marks);
    this.root.add(this.body.root, this.wake.root).visible = false;
  }

  /** How far midnight has fallen, from 0 to 1. */
  get night(): number {
    return smoothstep(0, 1, this.nightfall);
  }

  /** What the camera needs of it, while it is drawn. */
  get subject(): LeviathanSubject | undefined {
    if (!this.shown) return undefined;
    const { side, frame } = this.animator;
    return { stage: this.shown.stage, snout: this.body.spine.snout, heading: frame.heading, side };
  }

  /** Builds it and starts its shaders compiling. */
  async prepare(): Promise<void> {
    const model = await buildModel(this.quality);
    for (const mesh of this.body.show(model, MIDNIGHT_MEDIUM)) mesh.layers.enable(LAYER.mirrored);
    const image = { ...OVERLAY, blendDst: OneFactor };
    const reflection = this.quality.mirror ? [] : this.body.show(model, REFLECTION_MEDIUM, image);
    for (const mesh of reflection) mesh.renderOrder = RENDER_ORDER.onSurface;
    this.lake.compile(this.root);
  }

  update(view: LakeView, seconds: number, still: boolean): void {
    const { world } = view;
    const before = this.shown;
    this.follow(world, seconds);
    const { shown, animator } = this;
    this.nightfall = approach(this.nightfall, Number(midnightOf(world) !== null), seconds / NIGHTFALL);
    this.fishFled = approach(
      this.fishFled,
      Number(shown !== null && shown.stage !== 'guardians'),
      seconds / NIGHTFALL,
    );
    this.root.visible = shown !== null;
    if (!shown) return;
    const isNew = shown !== before;
    animator.update(world, shown, view.blend, isNew ? Infinity : seconds, still);
    this.shine(shown, isNew ? Infinity : seconds, still);
    this.wake.update(animator.amounts.pace, seconds, still);
    const heaves = shown.stage === 'rising' && shown.time > RISING.heaves;
    const { snout } = this.body.spine;
    if (heaves && !this.hasHeaved) this.lake.marks.mound(snout.x, snout.z, RISING_SWELL);
    this.hasHeaved = heaves;
  }

  /** Ends the angler's line in its jaws, and turns her eyes to it. She does not lift it. */
  adjustCue(world: World, cue: HeroineCue): void {
    const midnight = midnightOf(world);
    if (!midnight || midnight.stage === 'guardians') return;
    const { snout, joints } = this.body.spine;
    this.mouth.lerpVectors(snout, joints[0], HOOK).y -= this.body.spine.uniforms.uUnit.value * HOOK * 8;
    if (cue.lineEnd && (fightOf(world) || catchOf(world))) cue.lineEnd = this.mouth;
    if (cue.action === 'lifting') cue.action = 'idle';
    cue.lookAt = cue.lineEnd ?? this.mouth;
  }

  /** Moves the point that scenery must not hide a share of the way to its neck. */
  moveSightPoint(point: Vector3, share: number): void {
    point.lerp(this.neck.copy(this.body.spine.joints[SIGHT.joint]).setY(SIGHT.height), share);
  }

  dispose(): void {
    this.body.dispose();
    this.wake.dispose();
  }

  private follow(world: World, seconds: number): void {
    if (world !== this.world) {
      this.shown = null;
      this.nightfall = Number(midnightOf(world) !== null);
    }
    this.world = world;
    if (midnightOf(world)) this.shown = midnightOf(world);
    else if (this.shown && (this.shown.stage !== 'leaving' || (this.shown.time += seconds) > LEAVING.seconds))
      this.shown = null;
  }

  private shine({ stage, time, round }: Midnight, seconds: number, still: boolean): void {
    const { uOpen, uShine, uBrightness, uBeat, uPulse } = this.body.uniforms;
    const { jaw, ruff, wings, light, pace } = this.animator.amounts;
    const atPeace = stage === 'landed' || stage === 'leaving';
    const lit = stage === 'shadow' ? smoothstep(0, LIGHTS_UP, time) : 1;
    const fading =
      stage === 'leaving' ? smoothstep(LEAVING.seconds, LEAVING.seconds - LIGHTS_UP / 2, time) : 1;
    uOpen.value.set(jaw, ruff, wings);
    uShine.value.lerp(SHINES[atPeace ? 0 : round - 1], damp(0, 1, 1, seconds));
    // A flare at every tell would be a pulse.
    uBrightness.value = (still ? 1 : light) * lit * fading;
    uPulse.value = Number(!still);
    if (!still && seconds < Infinity) uBeat.value += seconds * (0.6 + 0.3 * pace);
  }
}
