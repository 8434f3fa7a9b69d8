import { type PerspectiveCamera, Vector3 } from 'three';
import { clamp, ease, smoothstep } from '@/maths/scalar';
import { focusOnScreen } from '@/play/view/focusOnScreen';
import type { LakeView } from '@/play/view/LakeView';
import type { Heroine } from '@/render/actors/heroine/Heroine';
import type { FrameOptions } from '@/render/core/FrameOptions';
import type { Lake } from '@/render/environment/lake/Lake';
import type { Scenery } from '@/render/environment/scenery/Scenery';
import type { Boat } from './Boat';
import { CameraDirector, lakeShots } from './camera/CameraDirector';
import { lookingAlong } from './camera/sideOn';
import type { Crossing } from './crossing/Crossing';
import type { HeroineCues } from './HeroineCues';
import type { CatchScene } from './hold/CatchScene';
import type { Land } from './Land';
import type { LeviathanLoader } from './LeviathanLoader';
import { shudder } from './night/shudder';
import { rideSwell } from './rideSwell';
import { SkiffDrift } from './SkiffDrift';

const SIDE_ON = ['waterline', 'below', 'column'] as const;

/** What the stage owns, and lends. */
interface Parts {
  view: LakeView;
  lake: Lake;
  boat: Boat;
  cues: HeroineCues;
  crossing: Crossing;
  heroine: Heroine;
  landing: CatchScene;
  land: Land;
  leviathan: LeviathanLoader;
}

/** Composes each frame of the lake: where its subjects and the camera stand, and where the waterline falls. */
export class Framing {
  readonly director = new CameraDirector(lakeShots());
  private readonly drift = new SkiffDrift();
  private readonly inSight = new Vector3();

  constructor(private readonly parts: Parts) {}

  /** How far the side-on shots have the picture, from 0 to 1. */
  private get sideOn(): number {
    const { director } = this;
    return Math.max(...SIDE_ON.map((name) => director.weightOf(name))) * (1 - director.weightOf('hold'));
  }

  /** Moves whatever the camera frames, and then the camera. */
  update(camera: PerspectiveCamera, seconds: number, { still, height, dread }: FrameOptions): void {
    const { view, lake, boat, cues, heroine, landing, land, leviathan } = this.parts;
    const { director } = this;
    const { encounter } = leviathan;
    const stack = land.built?.stack;
    boat.float(view, still);
    encounter?.update(camera.aspect, seconds, still);
    if (encounter?.subject?.isCut) director.cut();
    shudder(boat.root, view.world.night.knocking, still ? 0 : dread);
    if (encounter?.night) rideSwell(boat.root, boat.pose.heading, lake.marks.swell, still);
    const isWading = view.world.angler.stance === 'wading';
    this.drift.apply(
      boat.root,
      camera.position,
      lookingAlong(view),
      cues.cue.position,
      cues.focus,
      isWading ? smoothstep(0, 0.3, this.sideOn) : 0,
      still ? Infinity : seconds,
    );
    landing.update(view, boat.root, { aspect: camera.aspect, height }, seconds, still);
    cues.update(view, boat, heroine.rodTip, seconds, still);
    landing.direct(cues.cue);
    encounter?.adjustCue(seconds);
    if (!encounter?.night) boat.giveToLine(cues.cue, seconds);
    stack?.update(view, seconds, still);
    director.update(camera, {
      view,
      aspect: camera.aspect,
      seconds,
      still,
      angler: cues.cue.position,
      hook: cues.hook,
      hold: landing.subject,
      leviathan: encounter?.subject,
      stack: stack && { altar: stack.altar, sinceWaking: stack.waking.since },
    });
    stack?.dissolveUnless(director.weightOf('climb'));
  }

  /** Divides the picture between air and water, and tells the page where the lure is in it. */
  cross(camera: PerspectiveCamera, { height, still }: FrameOptions): void {
    const { view, cues, crossing, land, leviathan } = this.parts;
    const { encounter } = leviathan;
    const { x, y } = this.inSight.copy(cues.hook).project(camera);
    focusOnScreen.x = clamp(0.5 + x / 2) * height * camera.aspect;
    focusOnScreen.y = clamp(0.5 - y / 2) * height;
    if (encounter?.bout.isShown) return encounter.bout.cross(camera, still);
    const play = {
      focus: cues.focus,
      angler: cues.cue.position,
      sideOn: land.built ? this.sideOn : 0,
      below: this.director.weightOf('below'),
      isCutaway: still,
    };
    crossing.update(camera, view, play, still);
  }

  /** Keeps the scenery from hiding the angler, or whatever midnight is showing. */
  clearSightThrough(scenery: Scenery): void {
    const { cues, leviathan } = this.parts;
    const { position } = cues.cue;
    this.inSight.copy(position).setY(Math.max(position.y, 0) + 1);
    leviathan.encounter?.moveSightPoint(this.inSight, ease(this.director.weightOf('midnight')));
    scenery.keepInSight(this.inSight);
  }
}
