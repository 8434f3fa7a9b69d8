import { Group, type PerspectiveCamera } from 'three';
import { smoothstep } from '@/maths/scalar';
import type { Frame, Gallery, Resident } from '@/play/gallery';
import { disposeTree } from '@/render/dispose';
import type { Quality } from '@/render/quality';
import { breathe, type ReportProgress, type Stage } from '@/render/Stage';
import { Aquascape } from './Aquascape';
import { Framing } from './Framing';
import { buildFloor, buildShell } from './hall';
import { bakePattern } from './pattern';
import { Portrait } from './Portrait';
import { lookOfResident, Residents } from './Residents';
import { type Bulk, spreadFor } from './space';
import { tankUniforms } from './tankMaterial';
import { buildMotes, buildOpenWater, buildShafts, buildSurface } from './water';

/** What the page wants shown. */
export interface Exhibit {
  gallery: Gallery;
  residents: readonly Resident[];
  chosen: Resident | null;
  completion: number;
}

export interface View {
  camera: PerspectiveCamera;
  frame: Frame;
  /** The canvas, in CSS pixels. */
  width: number;
  height: number;
  pixelRatio: number;
  /** Reduced motion: nothing swims, sways or glides. */
  still: boolean;
}

const FLAT_FAMILIES = [
  'Rajidae',
  'Mobulidae',
  'Aetobatidae',
  'Pleuronectidae',
  'Scophthalmidae',
  'Lophiidae',
];
const LONGEST_FRAME = 0.3;

export class Tank implements Stage {
  readonly root = new Group();
  readonly residents: Residents;
  readonly portrait: Portrait;
  private readonly fixtures = new Group();
  private readonly shell = buildShell();
  private readonly aquascape: Aquascape;
  private readonly framing = new Framing();
  private readonly uCompletion = { value: 0 };
  private readonly uFocalPixels = { value: 1 };
  private stones: readonly Bulk[] = [];
  private dressed: { gallery: Gallery; spread: number } | null = null;
  private shown: Pick<Exhibit, 'residents' | 'chosen'> | null = null;
  private featured: ReturnType<Residents['placeOf']>;

  constructor(private readonly quality: Quality) {
    this.aquascape = new Aquascape(quality);
    this.residents = new Residents(quality);
    this.portrait = new Portrait(quality);
    const water = [buildOpenWater(), buildSurface(), buildShafts(quality), buildMotes(this.uFocalPixels)];
    this.fixtures.add(this.shell, buildFloor(this.uCompletion), this.aquascape.root, ...water);
    this.root.add(this.fixtures, this.residents.root, this.portrait.root);
  }

  async prepare(report: ReportProgress): Promise<void> {
    this.shown = null;
    report(0.4);
    await breathe();
    tankUniforms.uTankPattern.value ??= bakePattern(this.quality.anisotropy);
    report(0.8);
    await breathe();
  }

  update(exhibit: Exhibit, { camera, frame, width, height, pixelRatio, still }: View, seconds: number): void {
    const { residents, portrait, framing } = this;
    const isFirstFrame = this.shown === null;
    const spread = this.stage(exhibit, spreadFor(frame.width / frame.height), still || isFirstFrame);
    const lived = still ? 0 : Math.min(seconds, LONGEST_FRAME);
    tankUniforms.uTankTime.value += lived;
    this.uCompletion.value = exhibit.completion;
    if (still) residents.throng.pose();
    else residents.throng.update(lived);

    const subject = portrait.swimmer;
    if (subject) framing.onFish(frame, subject, portrait.magnification);
    else framing.onWindow(frame, spread, smoothstep(12, 3, residents.count));
    framing.move(still || isFirstFrame ? Infinity : seconds);
    framing.aim(camera, width, height, tankUniforms.uTankTime.value);
    this.uFocalPixels.value = framing.shot.focalPixels * pixelRatio;

    const hasArrived = subject && camera.position.z - subject.z < 6 * subject.length;
    residents.pose(subject, hasArrived ? subject.z - subject.radius * 0.5 : Infinity);
    portrait.update(this.featured?.body, seconds, still);
    residents.draw(lived);
  }

  dispose(): void {
    disposeTree(this.fixtures);
    this.residents.dispose();
    this.portrait.dispose();
    tankUniforms.uTankPattern.value?.dispose();
    tankUniforms.uTankPattern.value = null;
  }

  /** Redoes only what the exhibit has changed, and returns the window's spread, which holds while a fish is inspected. */
  private stage(exhibit: Exhibit, wantedSpread: number, atOnce: boolean): number {
    const { gallery, residents, chosen } = exhibit;
    const spread = chosen && this.dressed ? this.dressed.spread : wantedSpread;
    const redress = gallery !== this.dressed?.gallery || spread !== this.dressed.spread;
    if (!redress && residents === this.shown?.residents && chosen === this.shown.chosen) return spread;

    if (redress) {
      this.stones = this.aquascape.dress(gallery, spread);
      this.shell.scale.x = spread;
      this.dressed = { gallery, spread };
    }
    if (redress || residents !== this.shown?.residents || (chosen && !this.residents.placeOf(chosen.key))) {
      const admitted = residents.slice(0, this.quality.tankFish);
      // A fish that was chosen from the list takes the last place, if it had none.
      if (chosen && !admitted.includes(chosen)) admitted[admitted.length - 1] = chosen;
      this.residents.admit(admitted, this.stones, spread);
    }
    this.featured = chosen ? this.residents.placeOf(chosen.key) : undefined;
    this.portrait.swimmer = this.featured?.swimmer ?? null;
    this.portrait.show(
      chosen && lookOfResident(chosen),
      FLAT_FAMILIES.includes(chosen?.species.family ?? ''),
    );
    this.residents.throng.call(this.portrait.swimmer, atOnce);
    this.shown = { residents, chosen };
    return spread;
  }
}
