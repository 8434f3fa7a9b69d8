import { Group, type Object3D, OneFactor, Vector3 } from 'three';
import { midnightOf, type Midnight } from '@/game/leviathan/Midnight';
import { catchOf, fightOf } from '@/game/line/state';
import type { World } from '@/game/world';
import { approach, smoothstep } from '@/maths/scalar';
import { failScene } from '@/play/stores/stage';
import type { FrameOptions } from '@/render/core/FrameOptions';
import { lakeUniforms, LAYER, RENDER_ORDER } from '@/render/environment/lake/lakeMaterial';
import { OVERLAY } from '@/render/environment/lake/overlay';
import type { Quality } from '@/render/core/quality';
import type { CameraPose } from '@/render/stages/fishing/camera/CameraPose';
import { type Borrowed, BoutScene } from '../bout/BoutScene';
import { buildModel } from '../model/buildModel';
import { LeviathanMesh } from '../LeviathanMesh';
import { Flood } from './Flood';
import { LeviathanWake } from './LeviathanWake';
import { LeviathanBody } from './LeviathanBody';
import { MIDNIGHT_MEDIUM, REFLECTION_MEDIUM } from './media';
import { Shine } from './Shine';
import { LEAVING } from './poses';
import { RISING } from './choosePose';

/** Seconds for midnight to fall or lift. */
const NIGHTFALL = 1.6;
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
  /** Where to see it from, while it is on the line. */
  bout?: CameraPose;
  /** The picture must start afresh. */
  isCut: boolean;
}

/** All that the Bell brings to the lake: the night, the Leviathan, the water that it moves, and the fight. */
export class Encounter {
  readonly root = new Group();
  readonly bout: BoutScene;
  private readonly body: LeviathanBody;
  private readonly mesh: LeviathanMesh;
  private readonly shine: Shine;
  private readonly wake: LeviathanWake;
  private readonly flood: Flood;
  private readonly mouth = new Vector3();
  private readonly neck = new Vector3();
  /** It is kept, and its clock run on, after the rules have finished with it, until its tail is under. */
  private shown: Midnight | null = null;
  private world?: World;
  private building?: Promise<void>;
  private nightfall = 0;
  /** How far the other fish have fled, from 0 to 1. They leave it the water whenever it is up. */
  fishFled = 0;
  private hasHeaved = false;

  /** `land` holds all that stands in the water. */
  constructor(
    private readonly stage: Borrowed,
    land: Object3D,
    private readonly quality: Quality,
  ) {
    this.flood = new Flood(land);
    this.body = new LeviathanBody(this.flood);
    this.mesh = new LeviathanMesh(this.body.spine);
    this.shine = new Shine(this.mesh.uniforms);
    this.wake = new LeviathanWake(this.mesh, stage.lake.marks);
    this.bout = new BoutScene(stage, this.body, this.mesh, quality);
    this.root.add(this.mesh.root, this.wake.root, this.bout.root).visible = false;
  }

  /** How far midnight has fallen, from 0 to 1. */
  get night(): number {
    return smoothstep(0, 1, this.nightfall);
  }

  /** What the camera needs of it, while it is drawn. */
  get subject(): LeviathanSubject | undefined {
    if (!this.shown) return undefined;
    const { spine, animator } = this.body;
    const { track, camera } = this.bout;
    return {
      stage: this.shown.stage,
      snout: spine.snout,
      heading: animator.frame.heading,
      bout: track.isOn ? camera.pose : undefined,
      isCut: track.hasCut,
    };
  }

  /** Builds it and starts its shaders compiling. */
  async prepare(): Promise<void> {
    const model = await buildModel(this.quality);
    for (const mesh of this.mesh.show(model, MIDNIGHT_MEDIUM)) mesh.layers.enable(LAYER.mirrored);
    const image = { ...OVERLAY, blendDst: OneFactor };
    for (const mesh of this.quality.mirror ? [] : this.mesh.show(model, REFLECTION_MEDIUM, image))
      this.wake.flat.add(Object.assign(mesh, { renderOrder: RENDER_ORDER.onSurface }));
    this.bout.depths.show(model);
    for (const root of [this.root, this.bout.depths.root]) this.stage.lake.compile(root);
  }

  /** Call it once the skiff is floated, since a fight may carry her off. */
  update(aspect: number, seconds: number, still: boolean): void {
    const { view, lake } = this.stage;
    const { world } = view;
    const before = this.shown;
    const isAnotherWorld = world !== this.world;
    this.follow(world, seconds);
    const { shown, body, bout } = this;
    this.nightfall = approach(this.nightfall, Number(midnightOf(world) !== null), seconds / NIGHTFALL);
    this.fishFled = approach(
      this.fishFled,
      Number(shown !== null && shown.stage !== 'guardians'),
      seconds / NIGHTFALL,
    );
    bout.track.update(view, seconds, still);
    this.flood.update(world, shown, body.animator.isUnseen, seconds, still || isAnotherWorld);
    const eased = shown === before ? seconds : Infinity;
    if (shown) body.update(view, shown, bout.track, aspect, eased, still);
    bout.update(aspect, seconds, still);
    this.root.visible = shown !== null;
    if (!shown) return;
    this.building ??= bout.depths.build().catch((error: unknown) => {
      console.error(error);
      failScene('The Leviathan’s chasm could not be built.');
    });
    this.shine.update(shown, body.amounts, eased, still);
    this.wake.update(body.amounts.pace, seconds, still);
    this.wake.flat.visible = !bout.isSideOn || bout.track.share < 0.5;
    const heaves = shown.stage === 'rising' && shown.time > RISING.heaves;
    const { snout } = body.spine;
    if (heaves && !this.hasHeaved) lake.marks.mound(snout.x, snout.z, RISING_SWELL);
    this.hasHeaved = heaves;
  }

  /** Ends the angler's line in its jaws, and turns her eyes to it. She does not lift it. */
  adjustCue(seconds: number): void {
    const { world } = this.stage.view;
    const { cue } = this.stage.cues;
    const midnight = midnightOf(world);
    if (!midnight || midnight.stage === 'guardians') return;
    const { snout, joints, uniforms } = this.body.spine;
    this.mouth.lerpVectors(snout, joints[0], HOOK).y -= uniforms.uUnit.value * HOOK * 8;
    if (cue.lineEnd && (fightOf(world) || catchOf(world))) cue.lineEnd = this.mouth;
    if (cue.action === 'lifting') cue.action = 'idle';
    cue.lookAt = cue.lineEnd ?? this.mouth;
    this.bout.direct(this.mouth, seconds);
  }

  /** Call it after the lake's own update. */
  draw(seconds: number, options: FrameOptions): void {
    // The dock's lanterns go under with it.
    lakeUniforms.uFlame.value.multiplyScalar(smoothstep(0.4, 0.2, this.flood.risen));
    this.bout.draw(seconds, options);
  }

  /** Moves the point that scenery must not hide a share of the way to its neck. */
  moveSightPoint(point: Vector3, share: number): void {
    point.lerp(this.neck.copy(this.body.spine.joints[SIGHT.joint]).setY(SIGHT.height), share);
  }

  dispose(): void {
    for (const part of [this.mesh, this.wake, this.bout]) part.dispose();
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
}
