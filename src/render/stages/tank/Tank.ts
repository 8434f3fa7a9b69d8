import { Group, type PerspectiveCamera } from 'three';
import type { Box, Size } from '@/maths/box';
import { smoothstep } from '@/maths/scalar';
import type { Gallery, Resident } from '@/play/stores/gallery';
import { disposeTree } from '@/render/core/dispose';
import type { Quality } from '@/render/core/quality';
import { yieldToMain, type LoadContext, type Stage } from '@/render/core/Stage';
import { Aquascape } from './Aquascape';
import { Framing } from './Framing';
import { buildFloor, buildLip, buildShell } from './hall';
import { bakePattern } from './pattern';
import { InspectedFish } from './InspectedFish';
import { TankFish } from './TankFish';
import { isInHall } from './sightLines';
import { type Ellipsoid, spreadFor } from './space';
import { tankUniforms } from './tankMaterial';
import { TrimmedMesh } from './TrimmedMesh';
import { buildVisitor } from './visitor';
import { buildMotes, buildOpenWater, buildShafts, buildSurface } from './water';

/** What the page wants shown, and where. */
export interface TankRequest {
  gallery: Gallery;
  residents: readonly Resident[];
  chosen: Resident | null;
  completion: number;
  frame: Box;
  aspect: number;
}

const LONGEST_FRAME = 0.3;
/** The tank opens when its longest fish are built, or after this long if they are slow. */
const PATIENCE_MS = 2500;
/** The eye steps up to the glass as the fish in it fall from the first count to the second. */
const CLOSE_UP = { from: 12, to: 3 };
/** With fewer fish than this, they are shown too large for a person to stand beside. */
const VISITED_FROM = 60;
/** How far the current carries the tip of a plant. */
const PLANT_SWAY = 1;
/** How far behind the glass the nearer fish swim. */
const TYPICAL_DEPTH = 4;
/** Within this many of its lengths, the eye has reached an inspected fish, and whatever is nearer is hidden. */
const ARRIVAL_LENGTHS = 6;

export class Tank implements Stage {
  readonly root = new Group();
  readonly residents: TankFish;
  readonly inspected: InspectedFish;
  private readonly fixtures = new Group();
  private readonly shell = buildShell();
  private readonly visitor = buildVisitor();
  private readonly aquascape: Aquascape;
  private readonly scenery: TrimmedMesh[];
  private readonly framing = new Framing();
  private readonly uCompletion = { value: 0 };
  private readonly uFocalPixels = { value: 1 };
  private stones: readonly Ellipsoid[] = [];
  private spread = 1;
  private applied: TankRequest | null = null;
  private isOpening = true;
  private isStill = false;

  constructor(
    private readonly quality: Quality,
    private readonly request: () => TankRequest,
  ) {
    this.aquascape = new Aquascape(quality);
    this.residents = new TankFish(quality);
    this.inspected = new InspectedFish(quality);
    if (quality.samples === 0) this.shell.add(buildLip());
    const water = [buildOpenWater(), buildSurface(), buildShafts(quality)];
    const { sand, stone, plants } = this.aquascape.parts;
    this.scenery = [
      ...[...water, sand, stone].map((mesh) => new TrimmedMesh(mesh)),
      new TrimmedMesh(plants, PLANT_SWAY),
    ];
    this.fixtures.add(
      this.shell,
      this.visitor,
      buildFloor(this.uCompletion),
      this.aquascape.root,
      this.residents.shadows.mesh,
      ...water,
      buildMotes(this.uFocalPixels),
    );
    this.root.add(this.fixtures, this.residents.root, this.inspected.root);
  }

  async prepare({ report }: LoadContext): Promise<void> {
    this.isOpening = true;
    await yieldToMain();
    this.apply(this.request(), true);
    report(0.4);
    await yieldToMain();
    if (!tankUniforms.uPlainPattern.value) {
      const { plain, slant } = bakePattern(this.quality.anisotropy);
      tankUniforms.uPlainPattern.value = plain;
      tankUniforms.uSlantPattern.value = slant;
    }
    report(0.7);
    await Promise.race([
      this.residents.longestBuilt(),
      new Promise((resolve) => setTimeout(resolve, PATIENCE_MS)),
    ]);
  }

  /** The size is the canvas's, in CSS pixels. With `still`, for reduced motion, nothing swims, sways or glides. */
  update(
    camera: PerspectiveCamera,
    { width, height }: Size,
    pixelRatio: number,
    seconds: number,
    still: boolean,
  ): void {
    const { residents, inspected, framing } = this;
    const request = this.request();
    const cuts = still || this.isOpening;
    const lived = still ? 0 : Math.min(seconds, LONGEST_FRAME);
    this.isOpening = false;
    this.isStill = still;
    if (request !== this.applied) this.apply(request, cuts);
    this.aquascape.update(cuts ? Infinity : seconds);
    tankUniforms.uTankTime.value += lived;
    if (still) residents.flock.hold();
    else residents.flock.update(lived);

    const swimmer = inspected.subject?.swimmer ?? null;
    if (swimmer) framing.onFish(request.frame, swimmer, inspected.magnification);
    else
      framing.onWindow(request.frame, this.spread, smoothstep(CLOSE_UP.from, CLOSE_UP.to, residents.count));
    framing.move(cuts ? Infinity : seconds);
    framing.aim(camera, width, height, tankUniforms.uTankTime.value);
    this.uFocalPixels.value = framing.shot.focalPixels * pixelRatio;
    for (const part of this.scenery) part.show(isInHall(camera.position));

    const hasArrived = swimmer && camera.position.z - swimmer.z < ARRIVAL_LENGTHS * swimmer.length;
    // One depth stands for all, so that no fish changes its mesh as it swims to and fro.
    const pixelsAUnit = this.uFocalPixels.value / (Math.max(camera.position.z, 0) + TYPICAL_DEPTH);
    residents.pose(swimmer, hasArrived ? swimmer.z - swimmer.radius * 0.5 : Infinity, pixelsAUnit);
    inspected.update(seconds, cuts);
    residents.draw(lived);
  }

  isAtRest(): boolean {
    return this.isStill && this.request() === this.applied && this.inspected.isAtRest();
  }

  /** Asks for one more frame, even if nothing has changed. */
  wake(): void {
    this.isStill = false;
  }

  dispose(): void {
    disposeTree(this.fixtures);
    this.residents.dispose();
    this.inspected.dispose();
    for (const pattern of [tankUniforms.uPlainPattern, tankUniforms.uSlantPattern]) {
      pattern.value?.dispose();
      pattern.value = null;
    }
  }

  /** Redoes only what has changed. */
  private apply(request: TankRequest, atOnce: boolean): void {
    const { gallery, residents, chosen, completion, aspect } = request;
    const before = this.applied;
    this.applied = request;
    this.uCompletion.value = completion;

    const spread = spreadFor(aspect);
    const isNewGallery = gallery !== before?.gallery || spread !== this.spread;
    if (isNewGallery) {
      this.stones = this.aquascape.showGallery(gallery, spread);
      this.spread = this.shell.scale.x = spread;
      for (const part of this.scenery) part.trim(spread);
    }
    const restock =
      isNewGallery || residents !== before.residents || (chosen && !this.residents.entryOf(chosen.key));
    if (restock) {
      const admitted = residents.slice(0, this.quality.tankFish);
      // A fish that was chosen from the list takes the last place, if it had none.
      if (chosen && !admitted.includes(chosen)) admitted[admitted.length - 1] = chosen;
      this.residents.setFish(admitted, this.stones, spread);
      this.visitor.visible = admitted.length >= VISITED_FROM;
    }
    if (restock || chosen !== before.chosen) {
      this.inspected.show(chosen ? this.residents.entryOf(chosen.key) : undefined);
      this.residents.flock.call(this.inspected.subject?.swimmer ?? null, atOnce);
    }
  }
}
