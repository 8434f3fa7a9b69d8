import { Group, type PerspectiveCamera, Plane, Raycaster, Vector2, Vector3 } from 'three';
import type { Box, Size } from '@/maths/box';
import type { Gallery, Resident } from '@/play/stores/gallery';
import { swimmersOf } from '@/play/view/swimmers';
import type { Quality } from '@/render/core/quality';
import { yieldToMain, type LoadContext, type Stage } from '@/render/core/Stage';
import { Aquascape } from './Aquascape';
import { BaitBall } from './BaitBall';
import { Fixtures } from './Fixtures';
import { Framing } from './Framing';
import { InspectedFish } from './InspectedFish';
import { Interest } from './Interest';
import { LivingLights, MOST_AURAS } from './lights/LivingLights';
import { Sparks } from './lights/Sparks';
import { type Ellipsoid, spreadFor, WINDOW } from './space';
import { MOST_MORSELS } from './swim/Feeding';
import { TankFish } from './TankFish';
import { tankUniforms } from './tankMaterial';
import { TrimmedMesh } from './TrimmedMesh';
import { Visitor } from './visitor/Visitor';

/** What the page wants shown, and where. */
export interface TankRequest {
  gallery: Gallery;
  residents: readonly Resident[];
  chosen: Resident | null;
  completion: number;
  frame: Box;
  aspect: number;
  drifting: boolean;
}

const LONGEST_FRAME = 0.3;
/** The tank opens when its longest fish are built, or after this long if they are slow. */
const PATIENCE_MS = 2500;
/** Seconds for which she watches one fish, and for which a drifting eye follows one. */
const ATTENTION = { hers: 6, drifting: 22 };
/** Food goes in this far behind the glass. */
const FEEDING_PLANE = new Plane(new Vector3(0, 0, 1), 2);

export class Tank implements Stage {
  readonly root = new Group();
  readonly residents: TankFish;
  readonly inspected: InspectedFish;
  private readonly fixtures: Fixtures;
  private readonly bait = new BaitBall();
  private readonly visitor: Visitor;
  private readonly herInterest = new Interest(ATTENTION.hers);
  private readonly eyesInterest = new Interest(ATTENTION.drifting);
  private readonly lights = new LivingLights();
  private readonly sparks = new Sparks(MOST_AURAS + MOST_MORSELS);
  private readonly aquascape: Aquascape;
  private readonly stone: TrimmedMesh;
  private readonly framing = new Framing();
  private stones: readonly Ellipsoid[] = [];
  private spread = 1;
  /** Held weakly: a request is the gallery store's whole state, with the pane of a page that the tank outlives. */
  private applied?: WeakRef<TankRequest>;
  private shown?: Pick<TankRequest, 'gallery' | 'residents' | 'chosen'>;
  private isOpening = true;
  private isStill = false;

  constructor(
    private readonly quality: Quality,
    private readonly request: () => TankRequest,
  ) {
    this.aquascape = new Aquascape(quality);
    this.residents = new TankFish(quality);
    this.inspected = new InspectedFish(quality);
    this.visitor = new Visitor(quality);
    this.stone = new TrimmedMesh(this.aquascape.parts.stone);
    this.fixtures = new Fixtures(quality, this.visitor.uPlace);
    this.fixtures.root.add(
      this.aquascape.root,
      this.residents.shadows.mesh,
      this.sparks.mesh,
      this.bait.mesh,
    );
    this.root.add(this.fixtures.root, this.visitor.root, this.residents.root, this.inspected.root);
  }

  async prepare({ report }: LoadContext): Promise<void> {
    this.isOpening = true;
    await yieldToMain();
    this.apply(this.request(), true);
    report(0.4);
    await yieldToMain();
    this.fixtures.bakePatterns();
    report(0.6);
    await this.visitor.prepare();
    report(0.8);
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
    const { residents, inspected, framing, visitor, sparks, fixtures } = this;
    const request = this.request();
    const cuts = still || this.isOpening;
    const lived = still ? 0 : Math.min(seconds, LONGEST_FRAME);
    this.isOpening = false;
    this.isStill = still;
    if (request !== this.applied?.deref()) this.apply(request, cuts);
    this.aquascape.update(cuts ? Infinity : seconds);
    tankUniforms.uTankTime.value += lived;
    if (still) residents.flock.hold();
    else residents.flock.update(lived);

    const swimmer = inspected.subject?.swimmer ?? null;
    if (swimmer) framing.onFish(request.frame, swimmer, inspected.magnification);
    else if (request.drifting && !still)
      framing.drift(
        request.frame,
        this.eyesInterest.find(residents, camera.position, lived),
        this.spread,
        lived,
      );
    else framing.onWindow(request.frame);
    framing.move(cuts ? Infinity : seconds);
    framing.aim(camera, width, height, tankUniforms.uTankTime.value);
    fixtures.uFocalPixels.value = framing.shot.focalPixels * pixelRatio;
    fixtures.stretchGlass(framing.shot.glass);
    this.stone.show(camera.position);

    residents.pose(swimmer, inspected.isAlone || (cuts && swimmer !== null), fixtures.uFocalPixels.value);
    inspected.update(seconds, cuts);
    residents.draw(lived);
    this.bait.update(residents, this.spread, inspected.isAlone);
    sparks.clear();
    this.lights.shine(sparks, cuts ? Infinity : seconds);
    sparks.addFood(residents.flock.feeding.morsels, residents.flock.scale);

    // She would stand between the eye and a fish that it has gone in to see.
    visitor.root.visible = !inspected.isAlone;
    visitor.stand(residents.flock.scale, (framing.shot.fit * WINDOW.width) / 2);
    visitor.update(swimmer ?? this.herInterest.find(residents, visitor.root.position, lived), lived, still);
  }

  /** Drops food under a point of the camera's clip space. */
  feed(x: number, y: number, camera: PerspectiveCamera): void {
    const sight = new Raycaster();
    sight.setFromCamera(new Vector2(x, y), camera);
    const place = sight.ray.intersectPlane(FEEDING_PLANE, new Vector3());
    if (place && !this.inspected.subject) this.residents.flock.feed(place);
    this.wake();
  }

  isAtRest(): boolean {
    return this.isStill && this.request() === this.applied?.deref() && this.inspected.isAtRest();
  }

  /** Asks for one more frame, even if nothing has changed. */
  wake(): void {
    this.isStill = false;
  }

  dispose(): void {
    this.fixtures.dispose();
    this.visitor.dispose();
    this.residents.dispose();
    this.inspected.dispose();
  }

  /** Redoes only what has changed. */
  private apply(request: TankRequest, atOnce: boolean): void {
    const { gallery, residents, chosen, completion, aspect } = request;
    const before = this.shown;
    this.applied = new WeakRef(request);
    this.shown = { gallery, residents, chosen };
    this.fixtures.uCompletion.value = completion;

    const spread = spreadFor(aspect);
    const isNewGallery = gallery !== before?.gallery || spread !== this.spread;
    if (isNewGallery) {
      this.stones = this.aquascape.showGallery(gallery, spread);
      this.spread = spread;
      this.stone.trim();
    }
    const restock =
      isNewGallery || residents !== before.residents || (chosen && !this.residents.entryOf(chosen.key));
    if (restock) {
      const admitted = swimmersOf(gallery, residents, this.quality.tankFish);
      // A fish that was chosen from the list is let in, in the last place if there is no other.
      if (chosen && !admitted.includes(chosen)) admitted.splice(this.quality.tankFish - 1, 1, chosen);
      this.residents.setFish(admitted, this.stones, spread);
      this.lights.choose(this.residents, this.aquascape.darkness);
    }
    if (restock || chosen !== before.chosen) {
      this.inspected.show(chosen ? this.residents.entryOf(chosen.key) : undefined);
      this.residents.flock.call(this.inspected.subject?.swimmer ?? null, atOnce);
    }
  }
}
