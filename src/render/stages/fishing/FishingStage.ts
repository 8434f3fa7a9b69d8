import { Group, type PerspectiveCamera, Vector3 } from 'three';
import { midnightOf } from '@/game/leviathan/Midnight';
import { descentOf, fightOf } from '@/game/line/state';
import { LOW_SANITY } from '@/game/night/outing';
import type { GameEvent } from '@/game/world';
import { clamp, damp, ease, smoothstep } from '@/maths/scalar';
import { focusOnScreen } from '@/play/view/focusOnScreen';
import type { LakeView } from '@/play/view/LakeView';
import { failScene } from '@/play/stores/stage';
import { AltarStack } from '@/render/environment/altar/AltarStack';
import { deerOf } from '@/render/actors/deer';
import type { HerdView } from '@/render/actors/deer/HerdView';
import type { Heroine } from '@/render/actors/heroine/Heroine';
import type { Lake } from '@/render/environment/lake/Lake';
import type { Encounter } from '@/render/actors/leviathan/lake/Encounter';
import type { Focus } from '@/render/core/BackgroundBlur';
import type { Quality } from '@/render/core/quality';
import { Scenery } from '@/render/environment/scenery/Scenery';
import type { DeepSet } from '@/render/environment/underwater/sets/types';
import { yieldToMain, type LoadContext, type Stage } from '@/render/core/Stage';
import type { Water } from '@/waters/types';
import { BelowScene } from './below/BelowScene';
import { fetchSet } from './below/fetchSet';
import { Boat } from './Boat';
import { FishingActors } from './FishingActors';
import { HeroineCues } from './HeroineCues';
import { CameraDirector, lakeShots } from './camera/CameraDirector';
import { lookingAlong } from './camera/sideOn';
import { Crossing } from './crossing/Crossing';
import { CatchScene } from './hold/CatchScene';
import { HeldFish } from './hold/HeldFish';
import { LeviathanLoader } from './LeviathanLoader';
import { shudder } from './night/shudder';
import { playOnScreen } from './playOnScreen';
import { rideSwell } from './rideSwell';
import { SkiffDrift } from './SkiffDrift';
import { Splashes } from './Splashes';
import type { FrameOptions } from '@/render/core/FrameOptions';

/** Shares of the wait. The rest goes on the first whole frame. */
const SHARE = { lake: 0.55, actors: 0.3 };
const SIDE_ON = ['waterline', 'below', 'column'] as const;
const DREAD = { onset: 0.6, rate: 0.8 };

/** The 3D view of the lake. The lake and the heroine are borrowed, since Landing shows them too. */
export class FishingStage implements Stage {
  readonly root: Group;
  readonly heldFish: HeldFish;
  /** All that is seen from the air. */
  private readonly above = new Group();
  /** All that is seen from under it. */
  private readonly beneath = new Group();
  private readonly below: BelowScene;
  private readonly crossing: Crossing;
  private readonly splashes: Splashes;
  /** All in the air but the lake. It is hidden while a water is being built. */
  private readonly contents = new Group();
  /** All that stands in the water. */
  private readonly land = new Group();
  private readonly boat: Boat;
  private readonly drift = new SkiffDrift();
  private readonly cues = new HeroineCues();
  private readonly landing = new CatchScene();
  private readonly director = new CameraDirector(lakeShots());
  private readonly inSight = new Vector3();
  private actors?: FishingActors;
  private built?: { water: Water; scenery: Scenery; stack?: AltarStack; herd?: HerdView };
  private readonly leviathan: LeviathanLoader;
  private dread = 0;

  constructor(
    private readonly view: LakeView,
    private readonly lake: Lake,
    private readonly heroine: Heroine,
    private readonly quality: Quality,
  ) {
    this.boat = new Boat(quality);
    this.splashes = new Splashes(view, lake);
    this.below = new BelowScene(view, this.cues, quality);
    this.heldFish = new HeldFish(quality);
    this.below.root.add(this.heldFish.below);
    this.above.add(this.contents.add(this.land, this.boat.root, this.heldFish.root));
    this.crossing = new Crossing(this.above, this.beneath.add(this.below.root), this.below.underwater.medium);
    this.root = this.crossing.root;
    const { boat, cues, crossing, land, contents, beneath, below } = this;
    const borrowed = { view, lake, boat, cues, crossing, underwater: below.underwater };
    this.leviathan = new LeviathanLoader(borrowed, { land, air: contents, water: beneath }, quality);
  }

  private get encounter(): Encounter | undefined {
    return this.leviathan.encounter;
  }

  /** The share of the picture that is under water. */
  get submerged(): number {
    return this.crossing.waterline.submerged;
  }

  /** What is sharp, and how far the rest is blurred. Nothing is, but behind a catch. */
  get focus(): Focus {
    return this.landing.focusAt(this.director.weightOf('hold'));
  }

  /** With reduced motion a catch is one still frame, so the lake stops for it. */
  private get time(): number {
    return this.landing.stoppedAt ?? this.view.time;
  }

  /** How far the side-on shots have the picture, from 0 to 1. */
  private get sideOn(): number {
    const { director } = this;
    return Math.max(...SIDE_ON.map((name) => director.weightOf(name))) * (1 - director.weightOf('hold'));
  }

  /** A new water is drawn once, empty, before anything is built to go in it. */
  async prepare({ signal, report, glimpse }: LoadContext): Promise<void> {
    const { water } = this.view.world;
    const done = { lake: 0, actors: 0 };
    function advance(part: keyof typeof done, share: number): void {
      done[part] = share * SHARE[part];
      report(done.lake + done.actors);
    }
    // A catch that the player left the lake with has been kept.
    this.landing.end();
    this.director.drop('hold');
    this.above.add(this.lake.root);
    this.contents.add(this.heroine.root);
    const loading = this.lake.show(water, (share) => advance('lake', share));
    if (this.built?.water !== water) {
      this.clearScenery();
      await loading.bare;
      this.director.cut();
      if (this.looksNorth()) glimpse();
    }
    const contents = this.buildContents(water, signal).then(() => advance('actors', 1));
    const [set] = await Promise.all([fetchSet(water.id), loading.whole, contents]);
    if (!signal.aborted) await this.leviathan.load();
    if (!signal.aborted) this.buildSet(water, set);
    this.director.cut();
  }

  update(camera: PerspectiveCamera, seconds: number, options: FrameOptions): void {
    const { view, lake, built, actors, crossing } = this;
    const { sanity } = view.world.outing;
    const wanted = sanity < LOW_SANITY ? 1 - ((1 - DREAD.onset) * sanity) / LOW_SANITY : 0;
    this.dread = damp(this.dread, wanted * options.dread, DREAD.rate, seconds);

    this.frame(camera, seconds, options);
    this.cross(camera, options);
    const { showsAir, showsWater, isGrazing } = crossing.waterline;
    lake.update(camera, this.time, this.dread, this.encounter?.night ?? 0);
    this.encounter?.draw(seconds, options);
    const isBout = this.encounter?.bout.isShown ?? false;
    // Both sides of the surface must fit in one frame's budget.
    const isSparing = isGrazing && this.quality.level === 'low';
    if (isGrazing) lake.hideBed();
    if (isSparing) lake.hideSlight();
    this.boat.showSlight(!isSparing);
    this.below.underwater.snow.visible = !(isSparing && showsAir);
    if (built?.herd) built.herd.root.visible = !isSparing;
    this.contents.visible = built !== undefined;
    if (built && actors) {
      void this.leviathan.load();
      built.herd?.update(view, seconds, options.still);
      if (showsAir) this.moveScenery(built.scenery, camera);
      actors.isHolding = isBout || this.director.weightOf('hold') > 0.5;
      actors.fishFled = Math.max(this.encounter?.fishFled ?? 0, this.director.weightOf('hold'));
      actors.update(camera, seconds, options);
      actors.showSlight(!isSparing);
      this.heldFish.update(view, this.landing, lake.marks, seconds, options.still);
      this.touchWater();
      this.splashes.update(seconds);
    }
    this.below.root.visible = !isBout;
    this.leviathan.showGlimpse(seconds, options.still);
    if (showsWater && !isBout) this.below.update(crossing, this.boat.root, this.dread, seconds, options);
    else if (built) this.below.syncFish();
    const feet = showsAir ? this.cues.cue.position : null;
    Object.assign(focusOnScreen, playOnScreen(view, camera, options.height, feet));
    if (showsAir) lake.renderMirror(this.above, camera);
  }

  /** What the rules report, as the water shows it. */
  react(event: GameEvent): void {
    this.below.react(event);
    this.splashes.react(event);
    this.encounter?.bout.react(event);
    if (event.kind === 'released') this.landing.noteRelease(event.fish);
  }

  dispose(): void {
    for (const part of [this.boat, this.actors, this.heldFish, this.leviathan, this.below, this.crossing])
      part?.dispose();
    this.clearScenery();
  }

  /** Moves whatever the camera frames, and then the camera. */
  private frame(camera: PerspectiveCamera, seconds: number, { still, height, dread }: FrameOptions): void {
    const { view, boat, cues, encounter, director, landing } = this;
    const stack = this.built?.stack;
    boat.float(view, still);
    encounter?.update(camera.aspect, seconds, still);
    if (encounter?.subject?.isCut) director.cut();
    shudder(boat.root, view.world.night.knocking, still ? 0 : dread);
    if (encounter?.night) rideSwell(boat.root, boat.pose.heading, this.lake.marks.swell, still);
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
    cues.update(view, boat, this.heroine.rodTip, seconds, still);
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
  private cross(camera: PerspectiveCamera, { height, still }: FrameOptions): void {
    const { cues } = this;
    const { x, y } = this.inSight.copy(cues.hook).project(camera);
    focusOnScreen.x = clamp(0.5 + x / 2) * height * camera.aspect;
    focusOnScreen.y = clamp(0.5 - y / 2) * height;
    if (this.encounter?.bout.isShown) return this.encounter.bout.cross(camera, still);
    const play = {
      focus: cues.focus,
      angler: cues.cue.position,
      sideOn: this.built ? this.sideOn : 0,
      below: this.director.weightOf('below'),
      isCutaway: still,
    };
    this.crossing.update(camera, this.view, play, still);
  }

  private moveScenery(scenery: Scenery, camera: PerspectiveCamera): void {
    const { position } = this.cues.cue;
    scenery.update(this.time);
    scenery.cullFor(camera);
    this.inSight.copy(position).setY(Math.max(position.y, 0) + 1);
    this.encounter?.moveSightPoint(this.inSight, ease(this.director.weightOf('midnight')));
    scenery.keepInSight(this.inSight);
  }

  /** As at the start of an outing. A scene that is rebuilt in the middle of one may look anywhere. */
  private looksNorth(): boolean {
    const { viewHeading, world } = this.view;
    return viewHeading === 0 && !fightOf(world) && !midnightOf(world) && !world.angler.climb;
  }

  /** Builds all but the lake. Their shaders compile while it bakes the rest of its sky. */
  private async buildContents(water: Water, signal: AbortSignal): Promise<void> {
    await yieldToMain();
    if (signal.aborted) return;
    this.actors ??= new FishingActors(this.view, this.cues, this.heroine, this.quality);
    this.contents.add(this.actors.root);
    this.actors.syncFish();
    await this.heroine.prepare();
    await yieldToMain();
    if (signal.aborted || water !== this.view.world.water) return;
    this.buildScenery(water);
    this.lake.compile(this.contents);
    await yieldToMain();
    if (signal.aborted) return;
    this.below.addAngler(this.heroine);
    this.below.cover.prepare(water);
    this.below.syncFish();
    this.lake.compile(this.root);
  }

  /** In slices, while the angler is still above it. */
  private buildSet(water: Water, set: DeepSet): void {
    this.below.underwater.show(water, set).catch((error: unknown) => {
      console.error(error);
      failScene('The world under the water could not be built.');
    });
  }

  private buildScenery(water: Water): void {
    if (this.built?.water === water) return;
    this.clearScenery();
    const scenery = new Scenery(water, this.quality);
    const stack = water.altar && new AltarStack(water, water.altar, this.quality);
    const herd = deerOf(water, this.quality);
    this.built = { water, scenery, stack, herd };
    for (const part of [scenery, stack, herd]) if (part) this.land.add(part.root);
  }

  private clearScenery(): void {
    for (const part of [this.built?.scenery, this.built?.stack, this.built?.herd]) {
      part?.root.removeFromParent();
      part?.dispose();
    }
    this.built = undefined;
  }

  private touchWater(): void {
    const { marks } = this.lake;
    const { angler } = this.view.world;
    const { pose, speed } = this.boat;
    const { entry, isSunk, cue } = this.cues;
    const wading = angler.stance !== 'aboard' && !angler.climb && cue.position.y < -0.1;
    marks.legs(this.heroine.waterline, wading);
    marks.line(entry, isSunk || descentOf(this.view.world) !== null);
    marks.hull(pose.x, pose.z, pose.heading, speed);
  }
}
