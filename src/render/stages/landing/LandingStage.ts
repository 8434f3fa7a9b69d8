import { Group, type PerspectiveCamera, Vector3, type WebGLRenderer } from 'three';
import { STARTING_ROD } from '@/catalogue/rods';
import type { Box, Size } from '@/maths/box';
import { damp, smoothstep } from '@/maths/scalar';
import { landingScroll, STOPS } from '@/play/stores/landingScroll';
import { failMissingCode, failScene } from '@/play/stores/stage';
import { disposeTree } from '@/render/core/dispose';
import { finishShaders } from '@/render/core/finishShaders';
import { createCue } from '@/render/actors/heroine/cue';
import type { Heroine } from '@/render/actors/heroine/Heroine';
import type { Lake } from '@/render/environment/lake/Lake';
import type { Quality } from '@/render/core/quality';
import { Scenery } from '@/render/environment/scenery/Scenery';
import type { LoadContext, Stage } from '@/render/core/Stage';
import { waterOf } from '@/waters';
import type { Dive } from './dive/Dive';
import { HERO } from './heroCue';
import { placeCamera } from './placeCamera';
import { lureAt } from './route';
import { Wave } from './Wave';

const WATER = waterOf(1);
/** Every visit starts from the same moment, so that the still fades into much the same picture. */
const FIRST_MOMENT = 12;
/** How closely the camera follows the scroll, a second. */
const FOLLOW_RATE = 6;
const LAKE_SHARE = 0.9;

const ABYSS = STOPS.indexOf('abyss');
const HIDDEN = STOPS.indexOf('hidden');
/** The camera waits here, above the water, until what is below has been built. */
const DRY = 0.25;
/** The stretch of the journey over which the wave sinks back into the lake. */
const WAVE_SETTLES = [0.1, 0.62] as const;
/** What is below is fetched once the page scrolls or has stood this long, so that it never delays the first screen. */
const DIVE_AFTER_SECONDS = 4;

const WAITING_HEADING = -0.75;
/** A still picture is taken after the angler has had this long to find her pose, and the wind to fill her cape. */
const SETTLING = { steps: 90, seconds: 1 / 30 };
const RISE = { everySeconds: 2.6, size: 0.9 };

/** The page measures its plate anew on every scroll, to within rounding. */
const isSameBox = (one: Box, other: Box): boolean =>
  Math.hypot(one.left - other.left, one.top - other.top, one.height - other.height) < 1;

/** Landing's scene. The lake and the heroine are borrowed, and go on into the game as they are. */
export class LandingStage implements Stage {
  readonly root = new Group();
  private readonly aboveWater = new Group();
  private readonly wave: Wave;
  private readonly cue = createCue();
  private readonly lure = new Vector3();
  private readonly entry = new Vector3();
  private readonly disposal = new AbortController();
  /** Aborts when the player leaves the page. */
  private visit?: AbortSignal;
  private scenery?: Scenery;
  private dive?: Dive;
  private diveLoading?: Promise<void>;
  private journey = 0;
  private time = FIRST_MOMENT;
  private nextRise = 0;
  /** Where the page's plate lay when the picture was last drawn, if that picture was still. */
  private stillPlate: Box | null = null;

  constructor(
    private readonly renderer: WebGLRenderer,
    private readonly lake: Lake,
    private readonly heroine: Heroine,
    private readonly quality: Quality,
  ) {
    this.wave = new Wave(quality);
    this.root.add(this.aboveWater.add(this.wave.mesh));
    this.cue.position.y = -WATER.depthAt(0, 0);
  }

  async prepare({ report, signal }: LoadContext): Promise<void> {
    this.visit = signal;
    this.aboveWater.add(this.lake.root, this.heroine.root);
    await Promise.all([
      this.lake.show(WATER, (share) => report(share * LAKE_SHARE)).whole,
      this.heroine.prepare().then(() => this.lake.compile(this.aboveWater)),
    ]);
    this.heroine.setRod(STARTING_ROD);
    // The game may have left its line in this lake.
    this.lake.marks.line(HERO.lineEnd, false);
    this.nextRise = 0;
    this.journey = this.goal;
    this.time = FIRST_MOMENT;
    this.stillPlate = null;
  }

  /** With `still`, the camera and the water hold the first screen's picture. */
  update(camera: PerspectiveCamera, screen: Size, seconds: number, still: boolean): void {
    const settles = still && !this.stillPlate;
    this.stillPlate = still ? landingScroll.plate : null;
    this.follow(seconds, still);
    // Only the last picture has the dock in it, so that is built behind the page's solid ground.
    if (!this.scenery && this.journey >= HIDDEN) {
      this.scenery = new Scenery(WATER, this.quality);
      this.aboveWater.add(this.scenery.root);
    }
    this.root.visible = still || !landingScroll.covered;
    if (!this.root.visible) return;
    if (!still) this.time += seconds;
    if (this.journey > 0 || this.time > FIRST_MOMENT + DIVE_AFTER_SECONDS) this.loadDive();

    const { journey, lure, entry, time } = this;
    const surfaced = journey >= HIDDEN;
    placeCamera(camera, journey, landingScroll.plate, screen);
    entry.copy(lureAt(journey, lure)).setY(0);
    const pixelRatio = this.renderer.getPixelRatio();
    const frame = { journey: surfaced ? 0 : journey, lure, entry, time, height: screen.height, pixelRatio };
    this.dive?.update(camera, frame, seconds);
    const waterline = this.dive?.crossing.waterline;
    if (waterline?.showsAir === false) return;

    this.lake.update(camera, time, 0);
    // Both sides of the surface must fit in one frame's budget.
    if (waterline?.showsWater && this.quality.sparing) this.lake.hideSlight();
    this.wave.settle(smoothstep(...WAVE_SETTLES, journey));
    if (!surfaced) this.lake.hideBed();
    if (this.scenery) this.scenery.root.visible = surfaced;
    if (surfaced) {
      this.scenery?.update(this.time);
      this.scenery?.cullFor(camera);
    }
    this.cueHeroine(surfaced);
    if (settles) this.settle(camera);
    this.cue.still = still;
    this.heroine.update(this.cue, camera, still ? 0 : seconds);
    this.lake.marks.legs(this.heroine.waterline, true);
    this.lake.renderMirror(this.aboveWater, camera);
  }

  isAtRest(): boolean {
    return this.stillPlate !== null && isSameBox(this.stillPlate, landingScroll.plate);
  }

  dispose(): void {
    this.disposal.abort();
    disposeTree(this.wave.mesh);
    this.scenery?.dispose();
  }

  /** From the last picture below, the camera stays there until the page's solid ground hides it. */
  private get goal(): number {
    const { journey } = landingScroll;
    return journey >= HIDDEN ? journey : Math.min(journey, this.dive ? ABYSS : DRY);
  }

  /** The scenery changes behind the page's solid ground, so the camera never eases across that point. */
  private follow(seconds: number, still: boolean): void {
    const goal = still ? 0 : this.goal;
    const cut = still || goal >= HIDDEN !== this.journey >= HIDDEN;
    this.journey = cut ? goal : damp(this.journey, goal, FOLLOW_RATE, seconds);
  }

  private loadDive(): void {
    this.diveLoading ??= this.addDive().catch((error: unknown) => {
      // Once the player has gone on, the scene that would fail is another page's.
      if (this.visit?.aborted) return void (this.diveLoading = undefined);
      console.error(error);
      failScene('The world under the water could not be built.');
    });
  }

  private async addDive(): Promise<void> {
    const { signal } = this.disposal;
    const { Dive } = await import('./dive/Dive').catch((error: unknown) => {
      this.visit?.throwIfAborted();
      return failMissingCode(error);
    });
    this.visit?.throwIfAborted();
    if (signal.aborted) return;
    const dive = new Dive(this.heroine, this.quality);
    signal.addEventListener('abort', () => dive.dispose());
    this.lake.compile(dive.crossing.root);
    await dive.build();
    await finishShaders(this.renderer, signal);
    dive.air.add(this.aboveWater);
    this.root.add(dive.crossing.root);
    this.dive = dive;
  }

  private settle(camera: PerspectiveCamera): void {
    this.cue.still = false;
    for (let step = 0; step < SETTLING.steps; step++) this.heroine.update(this.cue, camera, SETTLING.seconds);
  }

  private cueHeroine(surfaced: boolean): void {
    const { cue, lake, entry: lineEnd } = this;
    cue.action = surfaced ? 'waiting' : 'hero';
    cue.heading = surfaced ? WAITING_HEADING : HERO.heading;
    cue.lineEnd = lineEnd;
    cue.lookAt = surfaced ? lineEnd : null;
    cue.tension = surfaced ? 0 : HERO.tension;
    cue.backlight = surfaced ? 0.5 : 1;
    if (surfaced && this.time > this.nextRise) {
      lake.marks.ring(lineEnd.x, lineEnd.z, RISE.size);
      this.nextRise = this.time + RISE.everySeconds;
    }
  }
}
