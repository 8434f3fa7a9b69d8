import { Group, type Object3D, type PerspectiveCamera, Vector3 } from 'three';
import { STARTING_ROD } from '@/catalogue/rods';
import type { Box, Size } from '@/maths/box';
import { damp, smoothstep } from '@/maths/scalar';
import { landingScroll, STOPS } from '@/play/stores/landingScroll';
import { disposeTree } from '@/render/core/dispose';
import { createCue } from '@/render/actors/heroine/cue';
import type { Heroine } from '@/render/actors/heroine/Heroine';
import type { Lake } from '@/render/environment/lake/Lake';
import type { Quality } from '@/render/core/quality';
import { Scenery } from '@/render/environment/scenery/Scenery';
import type { LoadContext, Stage } from '@/render/core/Stage';
import { waterOf } from '@/waters';
import { DeepView } from './DeepView';
import { DeepShoal } from './DeepShoal';
import { LeapingFish } from './LeapingFish';
import { placeCamera } from './placeCamera';
import { createWave } from './Wave';

const WATER = waterOf(1);
/** Every visit starts from the same moment, so that the still fades into much the same picture. */
const FIRST_MOMENT = 12;
/** How closely the camera follows the scroll, a second. */
const FOLLOW_RATE = 6;
const LAKE_SHARE = 0.9;

const WAVE = STOPS.indexOf('wave');
const DEEP = STOPS.indexOf('deep');
const HIDDEN = STOPS.indexOf('hidden');
/** The stretch of the journey over which the water closes over the lens. */
const DIVE = { from: WAVE + 0.15, to: WAVE + 0.9 };
/** The share of its leap that the fish has made at the wave's stop, and makes for each stop. */
const LEAP = { atStop: 0.36, pace: 0.85 };
/** The fish are built once the page scrolls or has stood this long, so that they never delay the first screen. */
const FISH_AFTER_SECONDS = 5;

/** This much tension arcs the rod between the masthead and the headline. */
export const HERO = { heading: Math.PI, tension: 0.22, lineEnd: new Vector3(-4.5, 0, 0.2) };
const WAITING = { heading: -0.75, lineEnd: new Vector3(-1.5, 0, -2.2) };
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
  private readonly wave: Object3D;
  private readonly deep = new DeepView();
  private readonly cue = createCue();
  private scenery?: Scenery;
  private fish?: { leap: LeapingFish; shoal: DeepShoal };
  private journey = 0;
  private time = FIRST_MOMENT;
  private nextRise = 0;
  /** Where the page's plate lay when the picture was last drawn, if that picture was still. */
  private stillPlate: Box | null = null;

  constructor(
    private readonly lake: Lake,
    private readonly heroine: Heroine,
    private readonly quality: Quality,
  ) {
    this.wave = createWave(quality);
    this.root.add(this.aboveWater.add(this.wave), this.deep.root);
    this.cue.position.y = -WATER.depthAt(0, 0);
  }

  async prepare({ report }: LoadContext): Promise<void> {
    this.aboveWater.add(this.lake.root, this.heroine.root);
    await Promise.all([
      this.lake.show(WATER, (share) => report(share * LAKE_SHARE)).whole,
      this.heroine.prepare().then(() => this.lake.compile(this.root)),
    ]);
    this.heroine.setRod(STARTING_ROD);
    // The game may have left its line in this lake.
    this.lake.marks.line(HERO.lineEnd, false);
    this.nextRise = 0;
    this.journey = landingScroll.journey;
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

    const surfaced = this.journey >= HIDDEN;
    const submerged = surfaced ? 0 : smoothstep(DIVE.from, DIVE.to, this.journey);
    placeCamera(camera, this.journey, landingScroll.plate, screen);
    this.lake.update(camera, this.time, 0);
    this.deep.update(submerged, this.time);
    this.moveFish(camera, submerged, seconds);
    this.aboveWater.visible = submerged < 1;
    if (!this.aboveWater.visible) return;

    this.wave.visible = !surfaced;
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
    this.lake.renderMirror(this.root, camera);
  }

  isAtRest(): boolean {
    return this.stillPlate !== null && isSameBox(this.stillPlate, landingScroll.plate);
  }

  dispose(): void {
    disposeTree(this.wave);
    this.scenery?.dispose();
    this.fish?.leap.dispose();
    this.fish?.shoal.crowd.dispose();
    disposeTree(this.deep.root);
  }

  /** The scenery changes behind the page's solid ground, so the camera never eases across that point. */
  private follow(seconds: number, still: boolean): void {
    const goal = still ? 0 : landingScroll.journey;
    const cut = still || goal >= HIDDEN !== this.journey >= HIDDEN;
    this.journey = cut ? goal : damp(this.journey, goal, FOLLOW_RATE, seconds);
  }

  private moveFish(camera: PerspectiveCamera, submerged: number, seconds: number): void {
    if (!this.fish) {
      if (this.journey === 0 && this.time < FIRST_MOMENT + FISH_AFTER_SECONDS) return;
      this.fish = {
        leap: new LeapingFish(this.quality),
        shoal: new DeepShoal(this.deep.uniforms, this.quality),
      };
      this.aboveWater.add(this.fish.leap.root);
      this.deep.root.add(this.fish.shoal.crowd.root);
    }
    this.fish.leap.update(LEAP.atStop + LEAP.pace * (this.journey - WAVE), seconds);
    if (submerged > 0) this.fish.shoal.update(camera, this.journey - DEEP, seconds);
  }

  private settle(camera: PerspectiveCamera): void {
    this.cue.still = false;
    for (let step = 0; step < SETTLING.steps; step++) this.heroine.update(this.cue, camera, SETTLING.seconds);
  }

  private cueHeroine(surfaced: boolean): void {
    const { cue, lake } = this;
    const { heading, lineEnd } = surfaced ? WAITING : HERO;
    cue.action = surfaced ? 'waiting' : 'hero';
    cue.heading = heading;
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
