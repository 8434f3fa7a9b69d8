import { Group, Matrix4, type PerspectiveCamera, Vector3 } from 'three';
import type { GameEvent } from '@/game/world';
import { clamp, smoothstep } from '@/maths/scalar';
import type { LakeView } from '@/play/view/LakeView';
import { disposeTree } from '@/render/core/dispose';
import type { FrameOptions } from '@/render/core/FrameOptions';
import type { Quality } from '@/render/core/quality';
import type { Lake } from '@/render/environment/lake/Lake';
import type { Underwater } from '@/render/environment/underwater/Underwater';
import type { Boat } from '@/render/stages/fishing/Boat';
import { BoutCamera } from '@/render/stages/fishing/camera/BoutCamera';
import type { Crossing } from '@/render/stages/fishing/crossing/Crossing';
import type { HeroineCues } from '@/render/stages/fishing/HeroineCues';
import type { Water } from '@/waters/types';
import { Depths } from '../deep/Depths';
import type { LeviathanBody } from '../lake/LeviathanBody';
import type { LeviathanMesh } from '../LeviathanMesh';
import { Curtain } from './Curtain';
import { HighSea } from './HighSea';
import { TowRocks } from './TowRocks';
import { Track } from './Track';
import { Voyage } from './Voyage';

/** What the fight borrows from the lake's stage. */
export interface Borrowed {
  view: LakeView;
  lake: Lake;
  boat: Boat;
  cues: HeroineCues;
  underwater: Underwater;
  crossing: Crossing;
}

/** Metres from the surface between which the eye leaves the waterline behind. */
const LEAVING_SURFACE = [0.8, 4] as const;
/** Sizes for `Marks`, and metres from the skiff. */
const SPRAY = { blow: 3.2, boil: 1.1, heave: 2.2, everySeconds: 0.22, aside: 2.4 };

const [toTrack, point, jaws] = [new Matrix4(), new Vector3(), new Vector3()];

/** The picture while the Leviathan is on the line: the tow, the chasm, the dark and the waterline. */
export class BoutScene {
  /** All of it that is seen from the air. */
  readonly root = new Group();
  readonly track = new Track();
  readonly camera = new BoutCamera();
  readonly depths: Depths;
  private readonly onTrack = Object.assign(new Group(), { matrixAutoUpdate: false });
  private readonly rocks: TowRocks;
  private readonly sea: HighSea;
  private readonly voyage = new Voyage();
  private readonly curtain = new Curtain();
  private sinceSpray = 0;
  private wasOn = false;

  constructor(
    private readonly stage: Borrowed,
    private readonly body: LeviathanBody,
    mesh: LeviathanMesh,
    quality: Quality,
  ) {
    this.rocks = new TowRocks(mesh.uniforms.uShine);
    this.sea = new HighSea(mesh, stage.lake.marks, this.rocks.surf);
    this.depths = new Depths(stage.underwater, body.onTrack, mesh, quality);
    this.root.add(this.onTrack.add(this.rocks.crags.mesh, this.sea.root), this.curtain.mesh);
  }

  /** Whether it has any of the picture. */
  get isShown(): boolean {
    return this.track.bout !== null;
  }

  /** Whether the camera may be at the surface, or under it. */
  get isSideOn(): boolean {
    return this.isShown && this.track.bout?.act !== 'tow';
  }

  private get water(): Water {
    return this.sea.over(this.stage.view.world.water);
  }

  /** Call it once the track and the body have moved. */
  update(aspect: number, seconds: number, still: boolean): void {
    const { track, body } = this;
    const { view, boat } = this.stage;
    const isStrike = track.isOn && !this.wasOn;
    this.wasOn = track.isOn;
    this.curtain.update(track.hasCut && !still, seconds);
    this.sea.update(track, seconds, still);
    this.rocks.update(track, seconds, still);
    this.depths.root.visible = this.isShown;
    if (!track.bout) return;
    this.onTrack.matrix.copy(track.frame);
    this.onTrack.matrixWorldNeedsUpdate = true;
    this.voyage.carry(boat, view, track, this.water, body.fighter.side, seconds, still);
    const level = boat.root.position.y;
    this.camera.update(
      track,
      track.bout,
      body.onTrack.snout,
      level,
      aspect,
      isStrike ? Infinity : seconds,
      still,
    );
    if (track.isOn) this.boil(seconds);
  }

  /** Puts the angler in the skiff, and ends her line in the `mouth`, or where it goes under on its way there. */
  direct(mouth: Vector3, seconds: number): void {
    const { track } = this;
    const { view, boat, cues } = this.stage;
    const { cue, entry, hook } = cues;
    if (!track.bout) return;
    this.voyage.seat(cue, boat, view, track);
    if (!track.isOn) return;
    hook.set(track.steered, -track.depth, 0).applyMatrix4(track.frame);
    point.copy(cue.position).y += 2;
    entry.lerpVectors(mouth, point, clamp(mouth.y / Math.min(mouth.y - point.y, -1)));
    cue.lineEnd = cue.lookAt = entry;
    toTrack.copy(track.frame).invert();
    jaws.copy(mouth).applyMatrix4(toTrack);
    this.depths.tackle.lay(
      track,
      track.bout,
      jaws,
      point.copy(entry).applyMatrix4(toTrack),
      cue.tension,
      seconds,
    );
  }

  /** Divides the picture between air and water, and moves the eye that sees the water into the track's frame. */
  cross(camera: PerspectiveCamera, still: boolean): void {
    const { track } = this;
    const { view, cues, crossing } = this.stage;
    const play = {
      focus: point.set(track.steered, -track.depth, 0).applyMatrix4(track.frame),
      angler: cues.cue.position,
      sideOn: this.isSideOn ? track.share : 0,
      below: smoothstep(...LEAVING_SURFACE, Math.abs(camera.position.y)),
      isCutaway: false,
    };
    crossing.update(camera, { world: { water: this.water }, time: view.time }, play, still);
    const { showsAir, showsWater } = crossing.waterline;
    if (!showsWater) return;
    toTrack.copy(track.frame).invert();
    for (const eye of showsAir ? [crossing.waterEye] : [crossing.waterEye, camera]) {
      eye.applyMatrix4(toTrack);
      eye.updateMatrixWorld();
    }
  }

  /** Call it after the lake's own update. */
  draw(seconds: number, options: FrameOptions): void {
    const { track, sea } = this;
    const { view, lake, boat, crossing } = this.stage;
    if (!track.bout) return;
    lake.raiseSea(this.water, sea.surge);
    const { showsWater, level } = crossing.waterline;
    const moment = { view, track, bout: track.bout, skiff: boat.root };
    if (showsWater) this.depths.update(moment, crossing.waterEye, level, seconds, options);
  }

  react(event: GameEvent): void {
    if (event.kind === 'bout' && event.news === 'blow' && this.track.depth === 0)
      this.spray(0.8 * event.side, -1.5, SPRAY.blow);
  }

  dispose(): void {
    disposeTree(this.root);
    this.depths.dispose();
  }

  private boil(seconds: number): void {
    const heave = this.track.bout?.heave;
    this.sinceSpray += seconds;
    if (!heave || this.sinceSpray < SPRAY.everySeconds) return;
    this.sinceSpray = 0;
    this.spray(heave.side * SPRAY.aside, -0.5, heave.time < 0 ? SPRAY.boil : SPRAY.heave);
  }

  /** In metres from the skiff, in the track's frame. */
  private spray(x: number, z: number, size: number): void {
    point.set(this.track.aside + x, 0, z).applyMatrix4(this.track.frame);
    this.stage.lake.marks.spray(point.x, point.z, size);
  }
}
