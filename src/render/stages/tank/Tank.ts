import { Group, type PerspectiveCamera } from 'three';
import type { Box, Size } from '@/maths/box';
import { smoothstep } from '@/maths/scalar';
import type { Gallery, Resident } from '@/play/gallery';
import { disposeTree } from '@/render/core/dispose';
import type { Quality } from '@/render/core/quality';
import { breathe, type Onlooker, type Stage } from '@/render/core/Stage';
import { Aquascape } from './Aquascape';
import { Framing } from './Framing';
import { buildFloor, buildLip, buildShell } from './hall';
import { bakePattern } from './pattern';
import { Portrait } from './InspectedFish';
import { Residents } from './TankFish';
import { isInHall } from './sightLines';
import { type Bulk, spreadFor } from './space';
import { tankUniforms } from './tankMaterial';
import { Trimmed } from './TrimmedMesh';
import { buildVisitor } from './visitor';
import { buildMotes, buildOpenWater, buildShafts, buildSurface } from './water';

/** What the page wants shown, and where. */
export interface Exhibit {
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
const INTIMACY = { from: 12, to: 3 };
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
  readonly residents: Residents;
  readonly portrait: Portrait;
  private readonly fixtures = new Group();
  private readonly shell = buildShell();
  private readonly visitor = buildVisitor();
  private readonly aquascape: Aquascape;
  private readonly scenery: Trimmed[];
  private readonly framing = new Framing();
  private readonly uCompletion = { value: 0 };
  private readonly uFocalPixels = { value: 1 };
  private stones: readonly Bulk[] = [];
  private spread = 1;
  private staged: Exhibit | null = null;
  private isOpening = true;
  private isStill = false;

  constructor(
    private readonly quality: Quality,
    private readonly exhibit: () => Exhibit,
  ) {
    this.aquascape = new Aquascape(quality);
    this.residents = new Residents(quality);
    this.portrait = new Portrait(quality);
    if (quality.samples === 0) this.shell.add(buildLip());
    const water = [buildOpenWater(), buildSurface(), buildShafts(quality)];
    const { sand, stone, plants } = this.aquascape.parts;
    this.scenery = [
      ...[...water, sand, stone].map((mesh) => new Trimmed(mesh)),
      new Trimmed(plants, PLANT_SWAY),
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
    this.root.add(this.fixtures, this.residents.root, this.portrait.root);
  }

  async prepare({ report }: Onlooker): Promise<void> {
    this.isOpening = true;
    await breathe();
    this.stage(this.exhibit(), true);
    report(0.4);
    await breathe();
    if (!tankUniforms.uPlainPattern.value) {
      const { plain, slant } = bakePattern(this.quality.anisotropy);
      tankUniforms.uPlainPattern.value = plain;
      tankUniforms.uSlantPattern.value = slant;
    }
    report(0.7);
    await Promise.race([
      this.residents.foremostBuilt(),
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
    const { residents, portrait, framing } = this;
    const exhibit = this.exhibit();
    const cuts = still || this.isOpening;
    const lived = still ? 0 : Math.min(seconds, LONGEST_FRAME);
    this.isOpening = false;
    this.isStill = still;
    if (exhibit !== this.staged) this.stage(exhibit, cuts);
    this.aquascape.update(cuts ? Infinity : seconds);
    tankUniforms.uTankTime.value += lived;
    if (still) residents.throng.hold();
    else residents.throng.update(lived);

    const subject = portrait.sitter?.swimmer ?? null;
    if (subject) framing.onFish(exhibit.frame, subject, portrait.magnification);
    else
      framing.onWindow(exhibit.frame, this.spread, smoothstep(INTIMACY.from, INTIMACY.to, residents.count));
    framing.move(cuts ? Infinity : seconds);
    framing.aim(camera, width, height, tankUniforms.uTankTime.value);
    this.uFocalPixels.value = framing.shot.focalPixels * pixelRatio;
    for (let i = 0; i < this.scenery.length; i++) this.scenery[i].show(isInHall(camera.position));

    const hasArrived = subject && camera.position.z - subject.z < ARRIVAL_LENGTHS * subject.length;
    // One depth stands for all, so that no fish changes its mesh as it swims to and fro.
    const pixelsAUnit = this.uFocalPixels.value / (Math.max(camera.position.z, 0) + TYPICAL_DEPTH);
    residents.pose(subject, hasArrived ? subject.z - subject.radius * 0.5 : Infinity, pixelsAUnit);
    portrait.update(seconds, cuts);
    residents.draw(lived);
  }

  isAtRest(): boolean {
    return this.isStill && this.exhibit() === this.staged && this.portrait.isAtRest();
  }

  /** Asks for one more frame, even if nothing has changed. */
  wake(): void {
    this.isStill = false;
  }

  dispose(): void {
    disposeTree(this.fixtures);
    this.residents.dispose();
    this.portrait.dispose();
    for (const pattern of [tankUniforms.uPlainPattern, tankUniforms.uSlantPattern]) {
      pattern.value?.dispose();
      pattern.value = null;
    }
  }

  /** Redoes only what has changed. */
  private stage(exhibit: Exhibit, atOnce: boolean): void {
    const { gallery, residents, chosen, completion, aspect } = exhibit;
    const before = this.staged;
    this.staged = exhibit;
    this.uCompletion.value = completion;

    const spread = spreadFor(aspect);
    const redress = gallery !== before?.gallery || spread !== this.spread;
    if (redress) {
      this.stones = this.aquascape.dress(gallery, spread);
      this.spread = this.shell.scale.x = spread;
      for (const part of this.scenery) part.trim(spread);
    }
    const restock =
      redress || residents !== before.residents || (chosen && !this.residents.placeOf(chosen.key));
    if (restock) {
      const admitted = residents.slice(0, this.quality.tankFish);
      // A fish that was chosen from the list takes the last place, if it had none.
      if (chosen && !admitted.includes(chosen)) admitted[admitted.length - 1] = chosen;
      this.residents.admit(admitted, this.stones, spread);
      this.visitor.visible = admitted.length >= VISITED_FROM;
    }
    if (restock || chosen !== before.chosen) {
      this.portrait.show(chosen ? this.residents.placeOf(chosen.key) : undefined);
      this.residents.throng.call(this.portrait.sitter?.swimmer ?? null, atOnce);
    }
  }
}
