import { Group, type PerspectiveCamera } from 'three';
import { midnightOf } from '@/game/leviathan/Midnight';
import { fightOf } from '@/game/line/state';
import { LOW_SANITY } from '@/game/night/outing';
import type { GameEvent } from '@/game/world';
import { damp } from '@/maths/scalar';
import { focusOnScreen } from '@/play/view/focusOnScreen';
import type { LakeView } from '@/play/view/LakeView';
import { failScene } from '@/play/stores/stage';
import type { Heroine } from '@/render/actors/heroine/Heroine';
import type { Lake } from '@/render/environment/lake/Lake';
import type { Encounter } from '@/render/actors/leviathan/lake/Encounter';
import type { Focus } from '@/render/core/BackgroundBlur';
import type { Quality } from '@/render/core/quality';
import type { DeepSet } from '@/render/environment/underwater/sets/types';
import { Underwater } from '@/render/environment/underwater/Underwater';
import { yieldToMain, type LoadContext, type Stage } from '@/render/core/Stage';
import type { Water } from '@/waters/types';
import { BelowScene } from './below/BelowScene';
import { fetchSet } from './below/fetchSet';
import { Boat } from './Boat';
import { FishingActors } from './FishingActors';
import { Framing } from './Framing';
import { HeroineCues } from './HeroineCues';
import { Crossing } from './crossing/Crossing';
import { CatchScene } from './hold/CatchScene';
import { Land } from './Land';
import { LeviathanLoader } from './LeviathanLoader';
import { playOnScreen } from './playOnScreen';
import { Splashes } from './Splashes';
import { touchWater } from './touchWater';
import type { FrameOptions } from '@/render/core/FrameOptions';

/** Shares of the wait. The rest goes on the first whole frame. */
const SHARE = { lake: 0.55, actors: 0.3 };
const DREAD = { onset: 0.6, rate: 0.8 };

/** The 3D view of the lake. The lake and the heroine are borrowed, since Landing shows them too. */
export class FishingStage implements Stage {
  readonly root: Group;
  /** Built after the first glimpse, as is `below`. */
  actors?: FishingActors;
  private below?: BelowScene;
  /** All that is seen from the air. */
  private readonly above = new Group();
  /** All that is seen from under it. */
  private readonly beneath = new Group();
  private readonly underwater: Underwater;
  private readonly crossing: Crossing;
  private readonly splashes: Splashes;
  /** All in the air but the lake. It is hidden while a water is being built. */
  private readonly contents = new Group();
  private readonly land: Land;
  private readonly boat = new Boat();
  private readonly cues = new HeroineCues();
  private readonly landing = new CatchScene();
  private readonly framing: Framing;
  private readonly leviathan: LeviathanLoader;
  private dread = 0;

  constructor(
    private readonly view: LakeView,
    private readonly lake: Lake,
    private readonly heroine: Heroine,
    private readonly quality: Quality,
  ) {
    this.land = new Land(quality);
    this.splashes = new Splashes(view, lake);
    this.underwater = new Underwater(quality);
    this.above.add(this.contents.add(this.land.root, this.boat.root));
    this.crossing = new Crossing(this.above, this.beneath, this.underwater.medium);
    this.root = this.crossing.root;
    const { boat, cues, crossing, landing, land, contents, beneath, underwater } = this;
    const borrowed = { view, lake, boat, cues, crossing, underwater };
    this.leviathan = new LeviathanLoader(
      borrowed,
      { land: land.root, air: contents, water: beneath },
      quality,
    );
    this.framing = new Framing({ ...borrowed, heroine, landing, land, leviathan: this.leviathan });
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
    return this.landing.focusAt(this.framing.director.weightOf('hold'));
  }

  /** With reduced motion a catch is one still frame, so the lake stops for it. */
  private get time(): number {
    return this.landing.stoppedAt ?? this.view.time;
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
    this.framing.director.drop('hold');
    this.above.add(this.lake.root);
    this.contents.add(this.heroine.root);
    const loading = this.lake.show(water, (share) => advance('lake', share));
    if (this.land.built?.water !== water) {
      this.land.dispose();
      await loading.bare;
      this.framing.director.cut();
      if (this.looksNorth()) glimpse();
    }
    const contents = this.buildContents(water, signal).then(() => advance('actors', 1));
    const [set] = await Promise.all([fetchSet(water.id), loading.whole, contents]);
    if (!signal.aborted) await this.leviathan.load();
    if (!signal.aborted) this.buildSet(water, set);
    this.framing.director.cut();
  }

  update(camera: PerspectiveCamera, seconds: number, options: FrameOptions): void {
    const { view, lake, actors, below, crossing } = this;
    const { built } = this.land;
    const { sanity } = view.world.outing;
    const wanted = sanity < LOW_SANITY ? 1 - ((1 - DREAD.onset) * sanity) / LOW_SANITY : 0;
    this.dread = damp(this.dread, wanted * options.dread, DREAD.rate, seconds);

    this.framing.update(camera, seconds, options);
    this.framing.cross(camera, options);
    const { showsAir, showsWater, isGrazing } = crossing.waterline;
    lake.update(camera, this.time, this.dread, this.encounter?.night ?? 0);
    this.encounter?.draw(seconds, options);
    const isBout = this.encounter?.bout.isShown ?? false;
    // Both sides of the surface must fit in one frame's budget.
    const isSparing = showsWater && this.quality.sparing;
    if (isGrazing) lake.showEdgeOn();
    if (isSparing) lake.hideSlight();
    this.boat.showSlight(!isSparing);
    if (built?.herd) built.herd.root.visible = !isSparing;
    this.contents.visible = built !== undefined;
    if (built && actors) {
      void this.leviathan.load();
      built.herd?.update(view, seconds, options.still);
      if (showsAir) {
        built.scenery.update(this.time);
        built.scenery.cullFor(camera);
        this.framing.clearSightThrough(built.scenery);
      }
      const held = this.framing.director.weightOf('hold');
      actors.isHolding = isBout || held > 0.5;
      actors.fishFled = Math.max(this.encounter?.fishFled ?? 0, held);
      actors.update(camera, seconds, options);
      actors.showSlight(!isSparing);
      actors.heldFish.update(view, this.landing, lake.marks, seconds, options.still);
      touchWater(lake.marks, view.world, this.heroine, this.cues, this.boat);
      this.splashes.update(seconds);
    }
    this.leviathan.showGlimpse(seconds, options.still);
    if (below) {
      below.root.visible = !isBout;
      if (showsWater && !isBout) below.update(crossing, this.boat.root, this.dread, seconds, options);
      else if (built) below.syncFish();
      below.spare(isSparing && showsAir);
    }
    const feet = showsAir ? this.cues.cue.position : null;
    Object.assign(focusOnScreen, playOnScreen(view, camera, options.height, feet));
    if (showsAir) lake.renderMirror(this.above, camera);
  }

  /** What the rules report, as the water shows it. */
  react(event: GameEvent): void {
    this.below?.react(event);
    this.splashes.react(event);
    this.encounter?.bout.react(event);
    if (event.kind === 'released') this.landing.noteRelease(event.fish);
  }

  dispose(): void {
    const { boat, actors, leviathan, below, underwater, crossing, land } = this;
    for (const part of [boat, actors, leviathan, below, underwater, crossing, land]) part?.dispose();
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
    this.boat.build(this.quality);
    await yieldToMain();
    if (signal.aborted) return;
    this.actors ??= new FishingActors(this.view, this.cues, this.heroine, this.quality);
    this.contents.add(this.actors.root);
    this.actors.syncFish();
    await this.heroine.prepare();
    await yieldToMain();
    if (signal.aborted || water !== this.view.world.water) return;
    this.land.build(water);
    this.lake.compile(this.contents);
    await yieldToMain();
    if (signal.aborted) return;
    this.below ??= new BelowScene(this.view, this.cues, this.underwater, this.heroine, this.quality);
    this.beneath.add(this.below.root.add(this.actors.heldFish.below));
    this.below.cover.prepare(water);
    this.below.syncFish();
    this.lake.compile(this.root);
  }

  /** In slices, while the angler is still above it. */
  private buildSet(water: Water, set: DeepSet): void {
    this.underwater.show(water, set).catch((error: unknown) => {
      console.error(error);
      failScene('The world under the water could not be built.');
    });
  }
}
